// What the user has chosen for one kind. A value is text, a list of texts, or true; a default is left out.

import { applies, resolve } from "./rules.js";
import { base64, filesNamed, MAIN_FILE } from "./uploads.js";

export const TABLE_FILE = "events.csv";
export const COLUMNS = ["square", "text", "effect", "icon"];

export const newSeed = () => String(crypto.getRandomValues(new Uint32Array(1))[0] % 1_000_000);
export const isFilled = (row) => row.slice(1).some((cell) => cell.trim());
/** The schema of one value, for a list too. */
export const single = (schema) => schema.items ?? schema;

export class Settings {
  values = {};
  /** The events table: a list of cells for each row. */
  rows = [];
  /** The events of the board that was last dealt, for the table to start from. */
  dealt = [];
  #spareSeed = newSeed();

  constructor(kind, form, { onChange, beforeNewTable }) {
    Object.assign(this, { kind, form, options: form.options, onChange, beforeNewTable });
    this.values.seed = this.#spareSeed;
  }

  /** The value, or else the option's default, as a control shows it. */
  shown(name) {
    const fallback = this.options[name].default;
    return this.values[name] ?? (typeof fallback === "number" ? String(fallback) : fallback);
  }

  set(name, value) {
    const isDefault = !value || value.length === 0 || value === String(this.options[name].default);
    if (isDefault) delete this.values[name];
    else this.values[name] = value;
    this.onChange({ name, yielded: resolve(this.form, name, this.values) });
  }

  setRows(rows) {
    if (rows !== this.rows) this.beforeNewTable();
    this.rows = rows;
    this.set("events", TABLE_FILE);
  }

  replace(values, rows = []) {
    this.values = { seed: this.#spareSeed, ...values };
    this.rows = rows;
  }

  applies(name) {
    return applies(this.form, name, this.values);
  }

  /** The options that count. An emptied seed must not turn into a new one with each request. */
  chosen() {
    const values = Object.entries({ seed: this.#spareSeed, ...this.values });
    return Object.fromEntries(values.filter(([name]) => this.applies(name)));
  }

  /** The options and the files of a request. */
  order() {
    const options = this.chosen();
    // A board's encoding is for reading a file into the table, which is always sent as UTF-8.
    if (this.options.events) delete options.encoding;
    const files = {};
    for (const [name, value] of Object.entries(options)) {
      if (single(this.options[name])["x-file"]) Object.assign(files, filesNamed([value].flat(), name in MAIN_FILE));
    }
    // An encoding outlives the table that it was chosen for.
    if (!Object.keys(files).some((name) => /\.(csv|tsv|txt)$/i.test(name))) delete options.encoding;
    if (options.events !== TABLE_FILE) return { options, files };
    if (!this.rows.some(isFilled)) {
      const { fill, ...others } = options;
      return { options: { ...others, events: fill ? "auto" : "none" }, files };
    }
    const pictures = filesNamed(this.rows.map((row) => row[3].trim().split(/[/\\]/).pop()));
    return { options, files: { ...files, ...pictures, [TABLE_FILE]: base64(this.csv()) } };
  }

  /** Empty rows stay, so that an error's row number is the table's. The mark at the start is for Excel. */
  csv() {
    const quoted = (cell) => (/[",\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
    return `\ufeff${[COLUMNS, ...this.rows].map((row) => row.map(quoted).join(",")).join("\r\n")}\r\n`;
  }
}
