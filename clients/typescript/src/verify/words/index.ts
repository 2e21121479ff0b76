import { en } from "./en.js";
import { it } from "./it.js";

export type Words = typeof en;

export const wordsIn = (lang = "en"): Words => (/^it\b/i.test(lang) ? it : en);
