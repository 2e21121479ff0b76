// Writes the page as one file, at the path given.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const here = (name) => fileURLToPath(new URL(name, import.meta.url));
const source = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

function bundled(name) {
  const options = { bundle: true, minify: true, target: "es2022", write: false };
  return buildSync({ entryPoints: [here(name)], ...options }).outputFiles[0].text.trim();
}

const [script, style] = [bundled("main.ts"), bundled("page.css")];
// The browser itself then keeps the page from reaching any network.
const policy = `default-src 'none'; script-src ${source(script)}; style-src ${source(style)}; img-src data:; base-uri 'none'; form-action 'none'`;
const parts = { script, style, policy };
const page = readFileSync(here("page.html"), "utf8").replace(
  /\/\*(script|style|policy)\*\//g,
  (_, name) => parts[name],
);
writeFileSync(process.argv.at(-1), page);
