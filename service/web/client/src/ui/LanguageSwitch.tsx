import { ask } from "./actions";
import { chooseLanguage, LANGUAGE, languageNames, say } from "./language";

const somethingIsTyped = () =>
  [...document.querySelectorAll<HTMLInputElement>("main form :is(input:not([type]), textarea)")].some(
    ({ value, defaultValue, readOnly }) => !readOnly && value !== defaultValue,
  );

export function LanguageSwitch() {
  async function choose({ currentTarget: menu }: { currentTarget: HTMLSelectElement }) {
    const why = say("the_page_loads_again");
    if (!somethingIsTyped() || (await ask(say("change_the_language_now"), why, say("change_it"))))
      chooseLanguage(menu.value);
    else menu.value = LANGUAGE;
  }
  return (
    <select aria-label={say("language")} onChange={choose}>
      {languageNames().map(([tag, name]) => (
        <option key={tag} value={tag} lang={tag} selected={tag === LANGUAGE}>
          {name}
        </option>
      ))}
    </select>
  );
}
