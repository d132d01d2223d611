// The editable events table. It always ends in an empty row, to type the next event in.

import { make } from "../dom.js";
import { icon } from "../icons.js";
import { COLUMNS } from "../settings.js";
import { say } from "../words.js";
import { whenTyped } from "./typed.js";

export const emptyRow = () => COLUMNS.map(() => "");

/** `onPaste` gets text that spans several cells, and the row and column that it was pasted at. */
export function eventsTable(settings, onPaste) {
  const body = make("tbody");
  const headings = COLUMNS.map((column) => make("th", { scope: "col", class: column }, say(`column.${column}`)));
  const removal = make("th", { scope: "col" }, make("span", { class: "unseen" }, say("column.remove")));
  const table = make(
    "table",
    { "aria-label": say("table") },
    make("thead", {}, make("tr", {}, headings, removal)),
    body,
  );
  const effects = make(
    "datalist",
    { id: "effects" },
    say("effects").map((value) => make("option", { value })),
  );
  const cellAt = (row, column) => body.rows[row]?.cells[column].firstChild;
  let drawn;
  let lastRow;

  function cell(row, column) {
    const name = COLUMNS[column];
    const input = make(name === "text" ? "textarea" : "input", {
      rows: name === "text" && 1,
      list: name === "effect" && "effects",
      placeholder: row === settings.rows.length && name === "text" && say("nextEvent"),
      "aria-label": say("cell", { row: row + 1, column: say(`column.${name}`) }),
      onfocus: () => (lastRow = row),
      onkeydown: (event) => step(event, row, column),
      onpaste: (event) => paste(event, row, column),
    });
    input.value = settings.rows[row]?.[column] ?? "";
    return make(
      "td",
      {},
      whenTyped(input, () => edit(row, column, input.value)),
    );
  }

  function line(row) {
    const attributes = { type: "button", class: "quiet", "aria-label": say("removeRow", { row: row + 1 }) };
    const button = make("button", { ...attributes, onclick: () => remove(row) }, icon("close"));
    return make(
      "tr",
      {},
      COLUMNS.map((_, column) => cell(row, column)),
      make("td", {}, button),
    );
  }

  function edit(row, column, text) {
    if (row === settings.rows.length) {
      settings.rows.push(emptyRow());
      cellAt(row, 1).placeholder = "";
      body.append(line(row + 1));
    }
    settings.rows[row][column] = text;
    settings.setRows(settings.rows);
  }

  function remove(row) {
    settings.setRows(settings.rows.filter((_, each) => each !== row));
    cellAt(row, 1).focus();
  }

  function step(event, row, column) {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === 229) return;
    event.preventDefault();
    cellAt(row + 1, column)?.focus();
  }

  function paste(event, row, column) {
    const text = event.clipboardData.getData("text/plain");
    if (!/[\t\r\n]/.test(text.replace(/[\r\n]+$/, ""))) return;
    event.preventDefault();
    onPaste(text, row, column).then(() => cellAt(row, column)?.focus());
  }

  /** Typing changes the list of rows in place, so only a new list is drawn again. */
  function show() {
    if (drawn === settings.rows) return;
    drawn = settings.rows;
    body.replaceChildren(...Array.from({ length: drawn.length + 1 }, (_, row) => line(row)));
  }

  const element = make("div", { id: "table" }, table, effects);
  return { element, show, currentRow: () => Math.min(lastRow ?? Infinity, settings.rows.length) };
}
