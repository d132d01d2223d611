// Filling a table from a file, from a paste, or with pictures. The service does the reading, as the command line would.

import { toast } from "../dom.js";
import { orderOf } from "../project/order.js";
import { isSample } from "../project/tables.js";
import { base64 } from "../project/uploads.js";
import { post } from "../service.js";
import { columnName, listed, say } from "../words.js";

/** By project, then by option: the text file last opened, and the rows it gave. It may hold more than is ours to save. */
const opened = new WeakMap();

export const sourceOf = (project, name) => opened.get(project)?.[name];

function remember(project, name, source) {
  opened.set(project, { ...opened.get(project), [name]: source });
  project.dispatchEvent(new Event("source"));
}

async function read(name, file, how = {}) {
  const order = { options: { file: file.name, ...how }, files: { [file.name]: file.data } };
  return (await post(`studio/tables/${name}`, order)).json();
}

function tell({ rows, columns, unread = [] }, ...more) {
  const filled = columns.filter((column) => column !== "no" && rows.some((row) => row[column])).map(columnName);
  const left = unread.length && say("unread", { names: listed(unread) });
  toast([say("rowsRead", { count: rows.length, names: listed(filled) }), left, ...more].filter(Boolean).join(" "));
}

function replace(project, name, { columns, rows }, pictures = []) {
  project.edit((draft) => {
    draft.unpin(name);
    draft.tables[name] = { columns, rows };
    draft.table(name);
    // They are the very pictures that the new rows name, so they keep their names.
    for (const file of pictures) draft.removeFile(file.name);
    for (const file of pictures) draft.addFile(file);
  });
}

export async function openTable(project, name, file, pictures) {
  const isText = !/\.(xlsx|xlsm|ods)$/i.test(file.name);
  try {
    const table = await read(name, file);
    replace(project, name, table, pictures);
    remember(project, name, isText && { file, rows: table.rows });
    tell(table);
  } catch (error) {
    remember(project, name, isText && { file });
    throw error;
  }
}

/** Cells that are still as the file gave them are read again. Those that were edited, added or removed stay so. */
export async function readAgain(project, name, encoding) {
  const { file, rows: before } = sourceOf(project, name);
  const table = await read(name, file, encoding ? { encoding } : {});
  if (before?.length === table.rows.length) {
    const pairs = before.flatMap((row, at) => Object.keys(row).map((column) => [row[column], table.rows[at][column]]));
    const mended = new Map(pairs.filter(([was, is]) => was && is));
    const again = (row) => Object.entries(row).map(([column, cell]) => [column, mended.get(cell) ?? cell]);
    project.edit((draft) => {
      const own = draft.table(name);
      own.rows = own.rows.map((row) => Object.fromEntries(again(row)));
    });
  } else replace(project, name, table);
  remember(project, name, { file, rows: table.rows, encoding });
  tell(table);
}

/** Cells under headings replace the table. Others go in at the cursor, and in place of any samples. */
export async function paste(project, name, text, top, column) {
  const { columns } = project.work.tables[name] ?? project.form.tables[name];
  const isAtEnd = top >= (project.work.tables[name]?.rows.length ?? 0);
  const place = { columns: columns.filter((each) => each !== "no"), column, is_at_end: isAtEnd };
  const table = await read(name, { name: "pasted.tsv", data: base64(text) }, { pasted: place });
  if (table.is_whole) {
    replace(project, name, table);
    return tell(table);
  }
  let dropped = 0;
  project.edit((draft) => {
    const own = draft.table(name);
    const isNew = table.columns.includes(project.form.tables[name].prompt) && table.rows.length > 1;
    const kept = own.rows.filter((row) => !(isNew && isSample(own, row)));
    const at = own.rows.slice(0, top).filter((row) => kept.includes(row)).length;
    // Rows of the user's own that lay further down are not written over by a paste that was aimed at samples.
    const overwrites = kept.includes(own.rows[top]);
    if (!kept.length) draft.unpin(name);
    dropped = own.rows.length - kept.length;
    const rows = table.rows.map((row, down) => (overwrites ? { ...kept[at + down], ...row } : row));
    own.rows = kept.toSpliced(at, overwrites ? rows.length : 0, ...rows);
  });
  tell(table, table.is_cut && say("pasteCut"), dropped && say("samplesGone"));
}

/** A picture that a row is waiting for goes there. Of the others, the first goes in `row`, and the rest in new rows. */
export function addPictures(project, name, files, row) {
  const { picture } = project.form.tables[name];
  const { missing } = orderOf(project);
  project.edit((draft) => {
    const { rows } = draft.table(name);
    let at = Math.min(row ?? rows.length, rows.length);
    for (const file of files) {
      const kept = draft.addFile(file);
      if (missing.includes(file.name) || !picture) continue;
      rows[at] = { ...rows[at], [picture]: kept };
      at = rows.length;
    }
  });
}
