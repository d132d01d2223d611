// A board's events: dealt, blank, or the user's own table with the ways to fill it.

import { make, toast } from "../dom.js";
import { showProblem } from "../problems.js";
import { post } from "../service.js";
import { COLUMNS, TABLE_FILE } from "../settings.js";
import { base64, filesNamed } from "../uploads.js";
import { listed, say } from "../words.js";
import { chips } from "./choices.js";
import { PICTURES, TABLES, uploadButton } from "./files.js";
import { emptyRow, eventsTable } from "./table.js";

const PICTURE_NAME = /\.(png|jpe?g|gif|webp|bmp|svgz?|hei[cf])$/i;
const SQUARE_LABEL = /^([a-z]?\d*|goal|start|あがり|ふりだし|ゴール|スタート)$/i;

export function events(field) {
  const { settings } = field;
  const table = eventsTable(settings, (...where) => paste(settings, ...where).catch(showProblem));
  const choose = (value) => {
    if (value === TABLE_FILE && !settings.rows.length) settings.setRows(structuredClone(settings.dealt));
    else field.set(value);
  };
  const modes = chips({ ...field, set: choose }, ["auto", TABLE_FILE, "none"]);
  let [file, encoding] = [undefined, settings.values.encoding];
  const load = () => read(settings, { options: { events: file, encoding }, files: filesNamed([file]) });
  const chooseFile = uploadButton(
    say("uploadEvents"),
    { name: "events-file", accept: `${TABLES},${PICTURES}`, multiple: true },
    (names) => {
      const found = names.find((name) => !PICTURE_NAME.test(name));
      if (!found) return addPictures(settings, names, table.currentRow());
      file = found;
      return load();
    },
  );
  const pictures = uploadButton(say("addPicture"), { name: "icon-file", accept: PICTURES, multiple: true }, (names) => {
    addPictures(settings, names, table.currentRow());
  });
  const clear = make(
    "button",
    { type: "button", class: "small", onclick: () => settings.setRows([]) },
    say("clearTable"),
  );
  const own = make("div", { class: "stack" }, table.element, make("p", { class: "help" }, say("tableHelp")));

  function show(value) {
    modes.show(value);
    own.hidden = pictures.hidden = clear.hidden = value !== TABLE_FILE;
    table.show();
    if (encoding === settings.values.encoding) return;
    encoding = settings.values.encoding;
    if (file) load().catch(showProblem);
  }

  const buttons = make("div", { class: "row wrap" }, chooseFile, pictures, clear);
  return { element: make("div", { class: "stack" }, modes.element, own, buttons), isGroup: true, show };
}

/** A table with headings replaces ours. Bare cells are given back. */
async function read(settings, order) {
  const { rows, unread, cells } = await (await post("studio/events", order)).json();
  if (cells) return cells;
  settings.setRows(rows);
  toast(
    [say("rowsRead", { count: rows.length }), unread.length ? say("unread", { names: listed(unread) }) : ""].join(" "),
  );
}

async function paste(settings, text, top, left) {
  const cells = await read(settings, {
    options: { events: "pasted.tsv", pasted: true },
    files: { "pasted.tsv": base64(text) },
  });
  if (!cells) return;
  // A list of sentences is meant for the text column, even when it is pasted in the corner.
  const isWords =
    cells.filter(([first = ""]) => !SQUARE_LABEL.test(first.normalize("NFKC").trim())).length > cells.length / 2;
  const start = left === 0 && isWords ? 1 : left;
  const rows = structuredClone(settings.rows);
  cells.forEach((line, down) => {
    const row = (rows[top + down] ??= emptyRow());
    line.slice(0, COLUMNS.length - start).forEach((cell, across) => (row[start + across] = cell));
  });
  settings.setRows(rows);
  const isCut = cells.some((line) => line.slice(COLUMNS.length - start).some(Boolean));
  toast([say("rowsRead", { count: cells.length }), isCut ? say("pasteCut") : ""].join(" "));
}

/** A picture that no row names yet goes in the row last used, and any others in new rows. */
function addPictures(settings, names, current) {
  const rows = structuredClone(settings.rows);
  const unnamed = names.filter((name) => !rows.some((row) => row[3].endsWith(name)));
  unnamed.forEach((name, place) => ((rows[place ? rows.length : current] ??= emptyRow())[3] = name));
  settings.setRows(rows);
}
