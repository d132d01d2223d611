// The part of an address after "#", which no server sees.
//
//   #project/ID                                       a project that this browser keeps
//   #board?seed=1&events=events.csv&table=[[...]]     settings, with the events as lists of cells
//   #deck?cards=cards.csv&table.cards=[[...]]         any other table, whose first list is its columns

import { forms, isKind } from "../kinds.js";
import { cleanWork } from "./cleaning.js";
import { isFilled, isInUse } from "./tables.js";

const EVENT_COLUMNS = ["square", "text", "effect", "icon"];

export const savedId = (hash) => hash.match(/^#project\/(\w+)$/)?.[1];
export const addressOfSaved = ({ id }) => `#project/${id}`;

export function linkTo(project) {
  const { options, tables, format } = project.work;
  const pairs = Object.entries(options)
    .filter(([name]) => project.applies(name))
    .flatMap(([name, value]) => [value].flat().map((each) => [name, each]));
  if (format) pairs.push(["format", format]);
  for (const [name, { columns, rows }] of Object.entries(tables)) {
    if (!isInUse(project.work, name)) continue;
    const lines = rows.filter(isFilled).map((row) => columns.map((column) => row[column] ?? ""));
    const isUsual = name === "events" && String(columns) === String(EVENT_COLUMNS);
    pairs.push(isUsual ? ["table", JSON.stringify(lines)] : [`table.${name}`, JSON.stringify([columns, ...lines])]);
  }
  return new URL(`#${project.kind}?${new URLSearchParams(pairs)}`, location.href).href;
}

/** The `kind` and the `work` that a link holds, and whether a table in it `isCut` short. */
export function linkedWork(hash) {
  const [, kind, search] = hash.match(/^#(\w+)(\?.*)/) ?? [];
  if (!isKind(kind)) return undefined;
  const query = new URLSearchParams(search);
  const options = Object.fromEntries([...query.keys()].map((name) => [name, query.getAll(name)]));
  const tables = {};
  let isCut = false;
  for (const [key, text] of query) {
    try {
      if (key === "table") tables.events = tableOf([EVENT_COLUMNS, ...JSON.parse(text)]);
      else if (key.startsWith("table.")) tables[key.slice("table.".length)] = tableOf(JSON.parse(text));
    } catch {
      isCut = true;
    }
  }
  const work = cleanWork(forms[kind], { options, tables, format: query.get("format") });
  return { kind, work: { ...work, featured: Object.keys(work.tables) }, isCut };
}

function tableOf([columns, ...lines]) {
  return { columns, rows: lines.map((line) => Object.fromEntries(columns.map((column, at) => [column, line[at]]))) };
}
