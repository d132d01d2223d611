// A project as the options and the files of a request.

import { isUnknownDrawing } from "./drawings.js";
import { applies, single } from "./rules.js";
import { csvOf, isFilled, isInUse, tableFile } from "./tables.js";
import { base64, baseName, endsIn, isFileName, isPicture, namesInUse, TABLES } from "./uploads.js";

// These name further files in ways that only the service reads.
const NAMES_OTHERS = [".toml", ...TABLES];

/**
 * `missing` are the files that it names and lacks, as after a link, and `unknown` the names of pictures that are none
 * of ours. It is drawn without both until they are mended.
 */
export function orderOf({ work, form, schemas }) {
  const missing = new Set();
  const lacks = (name) => !Object.hasOwn(work.files, baseName(name)) && missing.add(baseName(name));
  const tables = tablesToSend(work, form, (cell) => isPicture(cell.trim()) && lacks(cell));
  const unknown = Object.keys(work.tables).flatMap((name) => unknownDrawings({ work, form }, name));
  const isThere = (name, value) => {
    if (form.tables[name] && value === tableFile(name)) return name in tables;
    return !(single(schemas[name])["x-file"] && isFileName(value) && lacks(value));
  };
  // An emptied seed must not turn into a new one with each request.
  const given = form.seeded ? { seed: "0" } : {};
  for (const [name, value] of Object.entries(work.options)) {
    const kept = schemas[name] ? [value].flat().filter((each) => isThere(name, each)) : [];
    if (kept.length) given[name] = Array.isArray(value) ? kept : value;
  }
  // A table with nothing in it yet stands for blank squares.
  if (isInUse(work, "events") && !tables.events && !given.fill) given.events = "none";
  const options = Object.fromEntries(Object.entries(given).filter(([name]) => applies(form, name, given)));
  return { options, files: filesToSend(work, options, tables), missing: [...missing], unknown };
}

/** What one table's column of pictures names in vain. */
export function unknownDrawings({ work, form }, name) {
  const { picture, takes_drawings: takesDrawings } = form.tables[name] ?? {};
  const rows = takesDrawings && isInUse(work, name) ? (work.tables[name]?.rows ?? []) : [];
  return [...new Set(rows.map((row) => row[picture]?.trim() ?? "").filter(isUnknownDrawing))];
}

function tablesToSend(work, form, isMissing) {
  const sent = {};
  for (const [name, { columns, rows }] of Object.entries(work.tables)) {
    if (!form.tables[name] || !isInUse(work, name)) continue;
    const unknown = new Set(unknownDrawings({ work, form }, name));
    const isSent = ([column, cell]) =>
      !isMissing(cell) && !(column === form.tables[name].picture && unknown.has(cell.trim()));
    const present = rows.map((row) => Object.fromEntries(Object.entries(row).filter(isSent)));
    if (present.some(isFilled)) sent[name] = { columns, rows: present };
  }
  return sent;
}

function filesToSend(work, options, tables) {
  const used = namesInUse({ options, tables });
  const needsAll = options.set || Object.keys(work.files).some((name) => used.has(name) && endsIn(NAMES_OTHERS, name));
  // A card's back may be words and then a picture, and pawns are a list.
  const isNamed = (name) => used.has(name) || [...used].some((cell) => cell.includes(name));
  const uploads = Object.entries(work.files).filter(([name]) => needsAll || isNamed(name));
  const typed = Object.entries(tables).map(([name, table]) => [tableFile(name), base64(csvOf(table))]);
  return Object.fromEntries([...uploads, ...typed]);
}
