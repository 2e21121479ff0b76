import { FluentBundle, FluentNumber, FluentResource } from "@fluent/bundle";
import type { ComponentChild } from "preact";
import { CATALOGUES, type Variables } from "../catalogues";
import { remembered } from "./remembered";

type Value = string | number | boolean | null | undefined;
type Values<Id extends keyof Variables> = [Variables[Id]] extends [never] ? [] : [Record<Variables[Id], Value>];

const chosen = remembered("mazzo.language", "", { personal: false });

const catalogueFor = (tag: string) => [tag, tag.split("-")[0] ?? ""].find((each) => Object.hasOwn(CATALOGUES, each));

/** It is fixed while the page is open, since the server's sentences that the page holds are in it too. */
export const LANGUAGE = [chosen.get(), ...navigator.languages].map(catalogueFor).find(Boolean) ?? "en";

/** For dates and amounts. It is the browser's own, unless the visitor has chosen another language. */
export const LOCALE = chosen.get() && catalogueFor(navigator.language) !== LANGUAGE ? LANGUAGE : navigator.language;

function bundleOf(language: string): FluentBundle {
  const bundle = new FluentBundle(language, { useIsolating: false }); // names are isolated only where they need it
  bundle.addResource(new FluentResource(CATALOGUES[language] ?? ""));
  return bundle;
}

const bundle = bundleOf(LANGUAGE);

/** Each language's name for itself, by tag. */
export const languageNames = () =>
  Object.keys(CATALOGUES).map((tag) => [tag, String(bundleOf(tag).getMessage("language_name")?.value)]);

export function chooseLanguage(language: string) {
  chosen.set(language);
  location.reload();
}

/** Fluent selects on strings and numbers, so a flag becomes `yes` or `no`. */
function argument(value: Value) {
  if (typeof value === "number") return new FluentNumber(value, { useGrouping: false });
  return typeof value === "boolean" ? (value ? "yes" : "no") : (value ?? "");
}

/** The words for an id, or undefined if the catalogue has none. */
export function lookUp(id: string, values: Record<string, Value> = {}): string | undefined {
  const pattern = bundle.getMessage(id)?.value;
  const given = Object.entries(values).map(([name, value]) => [name, argument(value)]);
  return pattern ? bundle.formatPattern(pattern, Object.fromEntries(given)) : undefined;
}

export const say = <Id extends keyof Variables>(id: Id, ...[values]: Values<Id>) => lookUp(id, values) ?? id;

/** Like `say`, for a sentence whose values are elements. */
export function sayWith<Id extends keyof Variables>(id: Id, elements: Record<Variables[Id], ComponentChild>) {
  const marks = Object.fromEntries(Object.keys(elements).map((name) => [name, `\0${name}\0`]));
  return (lookUp(id, marks) ?? id).split("\0").map((part, at) => (at % 2 ? elements[part as Variables[Id]] : part));
}

export const allOf = (items: string[]) => new Intl.ListFormat(LANGUAGE).format(items);
