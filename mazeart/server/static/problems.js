// The service's sentences, for someone who has never seen a command line: an --option becomes its control's label.

import { byId, make } from "./dom.js";
import { COLUMNS, TABLE_FILE } from "./settings.js";
import { Refusal } from "./service.js";
import { language, say, translated } from "./words.js";

const IN_TABLE = new RegExp(`^${TABLE_FILE}, row (\\d+)(?:, cell ([A-D])\\d+)?: `);
const AT_OPTION = /^(--[a-z-]+): /;

const fieldOf = (flag) => document.querySelector(`[data-option="${flag.slice(2).replaceAll("-", "_")}"]`);

function goTo(element) {
  element.closest("details")?.setAttribute("open", "");
  (element.querySelector("input:checked") ?? element.querySelector("input, select, textarea") ?? element).focus();
}

const pointer = (text, element) =>
  make("button", { type: "button", class: "pointer", onclick: () => goTo(element) }, text);

/** The sentence as nodes, in the page's language if we have it. */
export function worded(sentence) {
  const version = translated(sentence);
  const parts = (version ?? sentence).replace(/,? such as -o \S+\w/, "").replaceAll(TABLE_FILE, say("table"));
  const nodes = parts.split(/(?<![\w'-])(--[a-z]+(?:-[a-z]+)*)(?: (?:FILE|PX)\b)?/).map((part, place) => {
    const field = place % 2 && fieldOf(part);
    return field ? pointer(field.firstChild.textContent, field) : part;
  });
  return make("span", { lang: version ? language : "en" }, nodes);
}

/** The control that a sentence begins by blaming, what to call it, and the rest of the sentence. */
function blamed(sentence) {
  const [inTable, row, letter = "B"] = sentence.match(IN_TABLE) ?? [];
  const column = letter.charCodeAt(0) - 65;
  // The file's first row is the headings.
  const cell = inTable && byId("table")?.querySelector("tbody").rows[row - 2]?.cells[column].firstChild;
  if (cell) {
    const rest = sentence.slice(inTable.length).replace(/\brow (\d+)/g, (_, other) => `row ${other - 1}`);
    return [cell, say("cell", { row: row - 1, column: say(`column.${COLUMNS[column]}`) }), rest];
  }
  const [atOption, flag] = sentence.match(AT_OPTION) ?? [];
  const field = atOption && fieldOf(flag);
  return field ? [field, field.firstChild.textContent, sentence.slice(atOption.length)] : [null, "", sentence];
}

export function showProblem(error) {
  clearProblem();
  const status = error instanceof Refusal ? error.status : 500;
  if (status === 500) console.error(error);
  const [control, name, sentence] = blamed(error.message);
  for (const each of control ? [control, ...control.querySelectorAll("input, select, textarea")] : [])
    each.ariaInvalid = true;
  const body = { 0: say("offline"), 503: say("busy"), 413: sentence }[status] ?? worded(sentence);
  const heading = say(status === 400 || status === 413 ? "cannot" : "trouble");
  byId("problem").append(make("strong", {}, heading), make("p", {}, control && [pointer(name, control), ": "], body));
}

export function clearProblem() {
  byId("problem").replaceChildren();
  for (const each of document.querySelectorAll("[aria-invalid]")) each.ariaInvalid = null;
}
