// The service's errors and notes, with each option as a link to its control, and each row as a link into its table.

import { byId, make, toast } from "../dom.js";
import { Refusal } from "../service.js";
import { addFiles, uploadButton } from "../uploading.js";
import { columnName, say } from "../words.js";

const fieldOf = (option) => document.querySelector(`[data-option="${CSS.escape(option)}"]`);

function cellOf({ table, row, column }) {
  const line = fieldOf(table)?.querySelector("tbody")?.rows[row - 1];
  return line?.querySelector(`[data-column="${CSS.escape(column)}"]`) ?? line?.querySelector("[data-column]");
}

function reveal(element) {
  element.closest("details")?.setAttribute("open", "");
  element.scrollIntoView({ block: "nearest" });
}

export const goToOption = (name) => fieldOf(name) && reveal(fieldOf(name));

function goTo(element) {
  reveal(element);
  (element.querySelector("input:checked") ?? element.querySelector("input, select, textarea") ?? element).focus();
}

const pointer = (text, element) =>
  element ? make("button", { type: "button", class: "pointer", onclick: () => goTo(element) }, text) : text;

/** The control's label, and then the value as the control shows it. A placeholder such as FILE is left out. */
function optionNodes({ option, value }) {
  const field = fieldOf(option);
  const name = pointer(field?.dataset.name ?? option, field);
  if (/^[A-Z]*$/.test(value)) return name;
  const choice = field?.querySelector(`[value="${CSS.escape(value)}"]`)?.closest("option, label")?.textContent;
  return [name, choice && Number.isNaN(Number(value)) ? say("choice", { name: choice }) : ` ${value}`];
}

function nodesOf(part) {
  if (part.option) return optionNodes(part);
  if (part.lacks) return [];
  if (!part.table) return part;
  if (!part.row) return pointer(fieldOf(part.table)?.dataset.name ?? part.table, fieldOf(part.table));
  const text = part.column ? say("cell", { row: part.row, column: columnName(part.column) }) : say("row", part);
  return pointer(text, cellOf(part));
}

export const worded = (parts) => parts.flatMap(nodesOf);

function wordsOf(error) {
  if (!(error instanceof Refusal)) console.error(error);
  if (error.status === 0) return [say("offline")];
  return error.parts?.length ? worded(error.parts) : [say("unexpected")];
}

/** Why there is no preview. It stays until there is one. */
export function showProblem(error, project) {
  clearProblem();
  const { status, option, parts = [] } = error;
  const control = parts[0]?.row ? cellOf(parts[0]) : option && !project.form.tables[option] && fieldOf(option);
  for (const each of control ? [control, ...control.querySelectorAll("input, select, textarea")] : []) {
    each.ariaInvalid = true;
  }
  const heading = say(status === 400 || status === 413 ? "cannot" : "trouble");
  const lacking = parts.filter((part) => part.lacks).map(({ lacks }) => askFor(project, lacks));
  byId("problem").append(make("strong", {}, heading), make("p", {}, wordsOf(error)), ...lacking);
}

/** A button to bring a file that the work names. */
export function askFor(project, name) {
  const button = uploadButton(say("addNamed", { name }), { multiple: true }, (files) => addFiles(project, files, name));
  button.dataset.lacks = name;
  return button;
}

/** Why something that was asked for once did not happen. The work is as it was, so this does not stay. */
export function report(error) {
  toast(make("span", {}, wordsOf(error)).textContent, { text: say("close"), onclick() {} });
}

export function clearProblem() {
  byId("problem").replaceChildren();
  for (const each of document.querySelectorAll("[aria-invalid]")) each.ariaInvalid = null;
}
