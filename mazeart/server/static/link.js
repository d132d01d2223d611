// Settings as the part of a link after "#", which no server sees: #board?seed=1&theme=space&table=[...]

import { COLUMNS, TABLE_FILE, isFilled, single } from "./settings.js";
import { isUploaded } from "./uploads.js";

export function linkTo(settings) {
  const pairs = Object.entries(settings.chosen()).flatMap(([name, value]) =>
    [value].flat().map((each) => [name, each]),
  );
  if (settings.values.events === TABLE_FILE) pairs.push(["table", JSON.stringify(settings.rows.filter(isFilled))]);
  return new URL(`#${settings.kind}?${new URLSearchParams(pairs)}`, location.href).href;
}

export const linkedKind = () => location.hash.slice(1).split("?")[0];
export const linkHasSettings = () => location.hash.includes("?");

/** Applies the address's settings, and gives the names of the files that they need and we lack. */
export function restoreLink(settings) {
  const query = new URLSearchParams(location.hash.slice(location.hash.indexOf("?")));
  const [values, missing] = [{}, []];
  for (const [name, schema] of Object.entries(settings.options)) {
    const lacks = (value) =>
      single(schema)["x-file"] && /[./\\]/.test(value) && value !== TABLE_FILE && !isUploaded(value);
    missing.push(...query.getAll(name).filter(lacks));
    const given = query.getAll(name).filter((value) => value && !lacks(value));
    if (!given.length || (schema.type === "boolean" && given[0] !== "true")) continue;
    values[name] = schema.type === "boolean" || (schema.items ? given : given[0]);
  }
  settings.replace(values, query.has("table") ? rowsOf(query.get("table"), missing) : settings.rows);
  return missing;
}

function rowsOf(text, missing) {
  try {
    return JSON.parse(text).map((row) => COLUMNS.map((_, column) => String(row[column] ?? "")));
  } catch {
    missing.push(TABLE_FILE); // The link was cut short.
    return [];
  }
}
