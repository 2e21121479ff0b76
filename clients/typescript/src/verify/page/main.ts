// The page that checks an export with no server. build.mjs makes one file of it.
import { namer } from "../names.js";
import { verify } from "../verify.js";
import { open } from "./files.js";
import { keysOf, playerFields } from "./keys.js";
import { element, refusal, reportSection } from "./view.js";
import { otherThan, type PageWords, pageWords } from "./words.js";

const byId = <Found extends HTMLElement>(id: string) => document.getElementById(id) as Found;
const [form, results, language] = [byId("form"), byId("results"), byId("language")];
const [picker, serverKey] = [byId<HTMLInputElement>("files"), byId<HTMLInputElement>("server-key")];

let words = pageWords(navigator.language);
let chosen: File[] = [];
/** There are none until the chosen files have been checked once. */
let fields: Map<string, HTMLInputElement> | undefined;
let latestRun = 0;

function translate() {
  document.documentElement.lang = words.tag;
  document.title = words.title;
  for (const each of document.querySelectorAll<HTMLElement>("[data-say]")) {
    each.textContent = words[each.dataset.say as keyof PageWords] as string;
  }
  Object.assign(language, { textContent: otherThan(words).name, lang: otherThan(words).tag });
}

async function sections(isLatest: () => boolean): Promise<HTMLElement[]> {
  const opened = await Promise.all(chosen.map((file) => open(file, words)));
  await new Promise((painted) => setTimeout(painted, 30)); // The checks hold the page still, so it first says why.
  if (!isLatest()) return [];
  const wrong = [serverKey, ...(fields?.values() ?? [])].filter((field) => !keysOf(field));
  if (wrong.length)
    return wrong.map((field) => refusal(words.badKey, words.badKeyDetail(field.labels?.[0]?.textContent ?? "")));

  const keys = keysOf(serverKey) ?? [];
  const given = [...(fields ?? [])].map(([player, field]) => [player, keysOf(field) ?? []] as const);
  const players = Object.fromEntries(given.filter(([, keys]) => keys.length));
  const tables = opened.flatMap((each) => ("file" in each ? [each.file] : []));
  const names = new Map<string, string>();
  const made = opened.map((each) => {
    if (!("file" in each)) return refusal(words.unreadable, each.unreadable, each.name);
    const report = verify(each.file, { keys, players, tables, lang: words.tag });
    const name = namer(each.file);
    for (const player of Object.keys(report.signers)) names.set(player, name(player));
    return reportSection(each.name, each.file, report, keys.length > 0, words);
  });
  fields ??= playerFields(byId("players"), names);
  // Among a season's tables, one that fails must not be missed.
  return made.sort((a, b) => Number(b.className === "failed") - Number(a.className === "failed"));
}

async function check({ focus }: { focus: boolean }) {
  if (!chosen.length) return;
  const run = ++latestRun;
  results.replaceChildren(element("p", {}, words.working));
  const made = await sections(() => run === latestRun);
  if (run !== latestRun) return;
  results.replaceChildren(...made);
  if (!focus) return;
  results.focus({ preventScroll: true });
  results.scrollIntoView();
}

function choose(files: FileList | null | undefined) {
  if (!files?.length) return;
  chosen = [...files];
  fields = undefined;
  byId("players").replaceChildren();
  picker.value = ""; // So that the same file can be chosen again.
  check({ focus: true });
}

byId("choose").onclick = () => picker.click();
picker.onchange = () => choose(picker.files);
// A verdict for other keys must not stay beside these.
byId("keys").onchange = () => check({ focus: false });
form.onsubmit = (event) => {
  event.preventDefault();
  check({ focus: true });
};
language.onclick = () => {
  words = otherThan(words);
  translate();
  check({ focus: false });
};
document.ondragover = (event) => {
  event.preventDefault();
  document.body.classList.add("dragging");
};
document.ondragleave = () => document.body.classList.remove("dragging");
document.ondrop = (event) => {
  event.preventDefault();
  document.body.classList.remove("dragging");
  choose(event.dataTransfer?.files);
};

translate();
byId("no-script").remove();
form.hidden = language.hidden = false;
