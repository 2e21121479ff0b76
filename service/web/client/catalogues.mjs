// Writes src/catalogues.ts: each language's web.ftl, and the types that make tsc check every id and its values.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";

const LOCALES = new URL("../../locales/", import.meta.url);
const ENTRY = /^(\w+) =(.*(?:\n+ .*)*)/gm;

const catalogues = {};
const variables = {};
for (const language of readdirSync(LOCALES).sort()) {
  catalogues[language] = readFileSync(new URL(`${language}/web.ftl`, LOCALES), "utf8");
  for (const [, id, text] of catalogues[language].matchAll(ENTRY)) {
    variables[id] = new Set([...(variables[id] ?? []), ...(text.match(/(?<=\$)\w+/g) ?? [])]);
  }
}
const types = Object.entries(variables).map(
  ([id, names]) => `  ${id}: ${[...names].map((name) => `"${name}"`).join(" | ") || "never"};\n`,
);
writeFileSync(
  new URL("src/catalogues.ts", import.meta.url),
  `export const CATALOGUES: Record<string, string> = ${JSON.stringify(catalogues)};
export type Variables = {\n${types.join("")}};\n`,
);
