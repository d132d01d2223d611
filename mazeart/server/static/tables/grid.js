// An editable table. It always ends in an empty row, to type the next one in.

import { whenTyped } from "../controls/typed.js";
import { isEnter, make } from "../dom.js";
import { report } from "../editor/problems.js";
import { icon } from "../icons.js";
import { drawings, isUnknownDrawing } from "../project/drawings.js";
import { isPicture } from "../project/uploads.js";
import { columnName, say } from "../words.js";
import { paste } from "./filling.js";

// These may hold several lines.
const WORDY = ["text", "question", "instruction"];

export function tableGrid({ project, name, words }) {
  const { prompt, picture, takes_drawings: takesDrawings } = project.form.tables[name];
  const [head, body] = [make("thead"), make("tbody")];
  const offered = {
    effect: make("datalist", { id: `${name}-effect` }),
    [picture]: make("datalist", { id: `${name}-pictures` }),
  };
  offered.effect.append(...say("effects").map((value) => make("option", { value })));
  const tableOf = () => project.work.tables[name] ?? { columns: project.form.tables[name].columns, rows: [] };
  const cellAt = (row, column) => body.rows[row]?.querySelector(`[data-column="${CSS.escape(column)}"]`);
  let columns = [];
  let lastRow;
  let offeredFiles;

  function cell(row, column) {
    const isWordy = WORDY.includes(column);
    const input = make(isWordy ? "textarea" : "input", {
      rows: isWordy && 1,
      list: offered[column]?.id,
      "data-column": column,
      "aria-label": say("cell", { row: row + 1, column: columnName(column) }),
      onfocus: () => (lastRow = row),
      onkeydown: (event) => step(event, row, column),
      onpaste: (event) => pasted(event, row, column),
    });
    const change = (draft) => {
      const { rows } = draft.table(name);
      rows[row] = { ...rows[row], [column]: input.value };
    };
    return make(
      "td",
      {},
      whenTyped(input, () => project.edit(change, { merge: `${name} ${row} ${column}` })),
    );
  }

  function line(row) {
    // The second click of a double one would land on the next row's button.
    const onclick = ({ detail }) => detail > 1 || project.edit((draft) => draft.table(name).rows.splice(row, 1));
    const attributes = { type: "button", class: "quiet", "aria-label": say("removeRow", { row: row + 1 }), onclick };
    const cells = columns.map((column) => cell(row, column));
    return make("tr", {}, cells, make("td", {}, make("button", attributes, icon("close"))));
  }

  function step(event, row, column) {
    if (!isEnter(event)) return;
    event.preventDefault();
    cellAt(row + 1, column)?.focus();
  }

  function pasted(event, row, column) {
    const text = event.clipboardData.getData("text/plain");
    // A spreadsheet ends even one cell with a line break.
    const bare = text.replace(/[\r\n]+$/, "");
    const isTable = /[\t\r\n]/.test(bare);
    if (!isTable && bare === text) return;
    event.preventDefault();
    if (isTable) return paste(project, name, text, row, column).catch(report);
    event.target.setRangeText(bare, event.target.selectionStart, event.target.selectionEnd, "end");
    event.target.dispatchEvent(new Event("input"));
  }

  function showColumns(wanted) {
    columns = wanted;
    const headings = columns.map((column) => make("th", { scope: "col", "data-heading": column }, columnName(column)));
    const removal = make("th", { scope: "col" }, make("span", { class: "unseen" }, say("column.remove")));
    head.replaceChildren(make("tr", {}, headings, removal));
    body.replaceChildren();
  }

  /** The cells stay, so that the focus does. */
  function show() {
    const { rows, columns: own } = tableOf();
    // A book's rows are held in place by their numbers, which are of no use to edit.
    const wanted = own.filter((column) => column !== "no");
    if (String(wanted) !== String(columns)) showColumns(wanted);
    while (body.rows.length <= rows.length) body.append(line(body.rows.length));
    while (body.rows.length > rows.length + 1) body.lastChild.remove();
    const prompted = columns.includes(prompt) ? prompt : columns[0];
    for (const [row, { cells }] of [...body.rows].entries()) {
      for (const [at, column] of columns.entries()) {
        const [input, text] = [cells[at].firstChild, rows[row]?.[column] ?? ""];
        if (input.value !== text) input.value = text;
        if (takesDrawings && column === picture) input.classList.toggle("unknown", isUnknownDrawing(text));
        input.placeholder = row === rows.length && column === prompted ? say("nextRow") : "";
      }
    }
    if (project.work.files !== offeredFiles) offerPictures();
  }

  function offerPictures() {
    offeredFiles = project.work.files;
    const ours = takesDrawings ? Object.values(drawings).flat().sort() : [];
    const names = [...Object.keys(offeredFiles).filter(isPicture), ...ours];
    offered[picture].replaceChildren(...names.map((value) => make("option", { value })));
  }

  const table = make("table", { "aria-label": words.label }, head, body);
  return {
    element: make("div", { class: "table" }, table, Object.values(offered)),
    show,
    currentRow: () => lastRow,
    focus: () => cellAt(0, columns.includes(prompt) ? prompt : columns[0])?.focus(),
  };
}
