// A link or a file may hold anything. This keeps what a project can.

const isTable = (value) => Array.isArray(value?.columns) && Array.isArray(value.rows);
const entries = (value) => Object.entries(typeof value === "object" ? (value ?? {}) : {});
const texts = (value) => Object.fromEntries(entries(value).map(([key, each]) => [key, String(each ?? "")]));

export function cleanOptions(form, options) {
  const clean = {};
  for (const [name, value] of entries(options)) {
    if (!Object.hasOwn(form.options, name)) continue;
    const { type, items } = form.options[name];
    const given = [value ?? []].flat().map(String).filter(Boolean);
    if (!given.length || (type === "boolean" && given[0] !== "true")) continue;
    clean[name] = type === "boolean" || (items ? given : given[0]);
  }
  return clean;
}

export function cleanWork(form, { name, starter, format, featured, options, tables, files }) {
  const known = entries(tables).filter(([option, table]) => Object.hasOwn(form.tables, option) && isTable(table));
  const clean = ({ columns, rows }) => ({ columns: columns.map(String), rows: rows.map(texts) });
  return {
    name: String(name ?? "").slice(0, 80),
    starter: String(starter ?? "").slice(0, 80),
    format: form.formats.includes(format) ? format : "",
    featured: [featured ?? []].flat().filter((each) => Object.hasOwn(form.options, each)),
    options: cleanOptions(form, options),
    tables: Object.fromEntries(known.map(([option, table]) => [option, clean(table)])),
    files: texts(files),
  };
}
