// The fields for keys.
import { element } from "./view.js";

/** The keys in a field, or nothing if it holds anything else. Keys get pasted in groups, capitals and quotes. */
export function keysOf(field: HTMLInputElement): string[] | undefined {
  const digits = field.value.toLowerCase().replace(/[\s,;"'[\]]/g, "");
  const valid = /^[0-9a-f]*$/.test(digits) && digits.length % 64 === 0;
  field.setAttribute("aria-invalid", String(!valid));
  return valid ? (digits.match(/.{64}/g) ?? []) : undefined;
}

/** A field for each player, by id. */
export function playerFields(
  container: HTMLElement,
  names: ReadonlyMap<string, string>,
): Map<string, HTMLInputElement> {
  const fields = new Map<string, HTMLInputElement>();
  container.replaceChildren();
  for (const [player, name] of names) {
    const id = `player-${fields.size}`;
    const field = element("input", { id, autocomplete: "off", autocapitalize: "off", spellcheck: false });
    fields.set(player, field);
    container.append(element("label", { htmlFor: id }, name), field);
  }
  return fields;
}
