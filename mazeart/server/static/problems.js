// The service's errors and notes, with each option as a link to its control, and each row as a link into the table.

import { byId, make } from "./dom.js";
import { COLUMNS, TABLE_FILE } from "./settings.js";
import { Refusal } from "./service.js";
import { say } from "./words.js";

const fieldOf = (option) => document.querySelector(`[data-option="${CSS.escape(option)}"]`);
const cellOf = ({ row, column }) =>
  byId("table")?.querySelector("tbody").rows[row - 1]?.cells[COLUMNS.indexOf(column)]?.firstChild;

function goTo(element) {
  element.closest("details")?.setAttribute("open", "");
  (element.querySelector("input:checked") ?? element.querySelector("input, select, textarea") ?? element).focus();
}

const pointer = (text, element) =>
  element ? make("button", { type: "button", class: "pointer", onclick: () => goTo(element) }, text) : text;

/** The control's label, and then the value as the control shows it. A placeholder such as FILE is left out. */
function optionNodes({ option, value }) {
  const field = fieldOf(option);
  const name = pointer(field?.firstChild.textContent ?? option, field);
  if (/^[A-Z]*$/.test(value)) return name;
  const choice = field?.querySelector(`[value="${CSS.escape(value)}"]`)?.closest("option, label")?.textContent;
  return [name, choice && isNaN(value) ? say("choice", { name: choice }) : ` ${value}`];
}

export const worded = (parts) =>
  parts.flatMap((part) => {
    if (part.option) return optionNodes(part);
    if (!part.column) return part === TABLE_FILE ? say("table") : part;
    return pointer(say("cell", { row: part.row, column: say(`column.${part.column}`) }), cellOf(part));
  });

export function showProblem(error) {
  clearProblem();
  const { status, option, parts } = error instanceof Refusal ? error : { status: 500, parts: [error.message] };
  if (status === 500) console.error(error);
  const control = parts[0]?.column ? cellOf(parts[0]) : option !== "events" && option && fieldOf(option);
  for (const each of control ? [control, ...control.querySelectorAll("input, select, textarea")] : [])
    each.ariaInvalid = true;
  const heading = say(status === 400 || status === 413 ? "cannot" : "trouble");
  byId("problem").append(make("strong", {}, heading), make("p", {}, status ? worded(parts) : say("offline")));
}

export function clearProblem() {
  byId("problem").replaceChildren();
  for (const each of document.querySelectorAll("[aria-invalid]")) each.ariaInvalid = null;
}
