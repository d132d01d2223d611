// The words of these tools, in the page's language.

import { language } from "../words.js";
import en from "./words/en.js";
import ja from "./words/ja.js";

/** Fills in {names}. */
export const word = (key, values = {}) => ({ en, ja })[language][key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
