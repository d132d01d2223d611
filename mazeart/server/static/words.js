// The page's words in the chosen language. An option that has none yet falls back on its schema.

import { getJson } from "./service.js";

export let language = "en";
let words = { page: {}, groups: {}, options: {} };

export function preferredLanguage() {
  const known = [stored("getItem"), ...navigator.languages].map((tag) => tag?.slice(0, 2));
  return known.find((tag) => tag === "en" || tag === "ja") ?? "en";
}

export const rememberLanguage = () => stored("setItem", language);

function stored(method, ...value) {
  try {
    return localStorage[method]("language", ...value);
  } catch {
    return null; // The browser is set to keep nothing.
  }
}

export async function useLanguage(chosen) {
  words = await getJson(`static/words/${chosen}.json`);
  document.documentElement.lang = language = chosen;
  document.title = say("title");
  for (const each of document.querySelectorAll("[data-word]")) each.textContent = say(each.dataset.word);
  for (const each of document.querySelectorAll("[data-label]")) {
    each.ariaLabel = say(each.dataset.label);
    if (each.matches("button")) each.title = each.ariaLabel;
  }
}

/** Fills in {names}. Where `count` is 1, a key that ends in "1" is preferred. */
export function say(key, values = {}) {
  const text = (values.count === 1 && words.page[`${key}1`]) || (words.page[key] ?? key);
  return text.replace?.(/\{(\w+)\}/g, (_, name) => values[name].toLocaleString(language)) ?? text;
}

export const listed = (items) => new Intl.ListFormat(language).format(items);
export const groupName = (group) => words.groups[group] ?? group;
/** A column of a book's pages is an option of a maze. */
export const columnName = (column) =>
  words.page[`column.${column}`] ?? words.options[column]?.label ?? spelt(column.replace(/^maze\./, ""));
export const formatName = (format) => words.formats[format] ?? format.toUpperCase();

/** The label, the help line, what having no value is called, and each choice's name. */
export function optionWords({ kind, schemas }, name) {
  const plain = { label: spelt(name), help: schemas[name]?.description, unset: say("automatic") };
  const own = { ...plain, ...words.options[name], ...words.options[`${kind}.${name}`] };
  const lenders = [...(own.choicesOf?.split(" ") ?? []), name, `${kind}.${name}`];
  const choices = Object.assign({}, ...lenders.map((each) => words.options[each]?.choices));
  return { ...own, choices, choice: (value) => choices[value] ?? spelt(String(value)) };
}

const spelt = (name) => name.charAt(0).toUpperCase() + name.slice(1).replace(/[-_]/g, " ");
