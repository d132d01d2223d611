// A copy of a project's work, to change freely during one edit.

import { resolve } from "./rules.js";
import { isFilled, isInUse, isSample, tableFile } from "./tables.js";
import { endsIn, namesInUse, TABLES } from "./uploads.js";

export class Draft {
  /** For each option that had to give way: its name, and that of the one that was chosen. */
  yielded = [];
  #project;

  constructor(project) {
    const { files, ...rest } = project.work;
    Object.assign(this, structuredClone(rest), { files });
    this.#project = project;
  }

  set(name, value) {
    const { form, schemas } = this.#project;
    const isDefault = !value || value.length === 0 || value === String(schemas[name].default);
    if (isDefault) delete this.options[name];
    else this.options[name] = value;
    this.yielded.push(...resolve(form, name, this.options).map((other) => [other, name]));
  }

  /** The option's table, which now counts. Unless the user has typed in it, it starts as what the last preview dealt. */
  table(name) {
    const { form, schemas, dealt } = this.#project;
    if (!isInUse(this, name)) {
      const kept = this.tables[name];
      if (dealt[name] && !kept?.rows.some((row) => isFilled(row) && !isSample(kept, row))) {
        const { rows, options } = structuredClone(dealt[name]);
        this.tables[name] = { columns: [...form.tables[name].columns], rows, samples: structuredClone(rows) };
        this.tables[name].pinned = Object.fromEntries(Object.entries(options).filter(([each]) => !this.options[each]));
        for (const [option, value] of Object.entries(options)) this.set(option, value);
      }
      const file = tableFile(name);
      this.set(
        name,
        schemas[name].items ? [...(this.options[name] ?? []).filter((each) => !endsIn(TABLES, each)), file] : file,
      );
    }
    this.tables[name] ??= { columns: [...form.tables[name].columns], rows: [] };
    return this.tables[name];
  }

  /** For when a table's rows are all new: options that only kept what was dealt, such as the road's length, go. */
  unpin(name) {
    const { pinned = {} } = this.tables[name] ?? {};
    for (const [option, value] of Object.entries(pinned)) if (this.options[option] === value) this.set(option, "");
    delete this.tables[name]?.pinned;
  }

  /** Keeps an upload, and gives its name. That is numbered if the work already uses another file of the same name. */
  addFile({ name, data }) {
    const used = namesInUse(this);
    const isTaken = (each) => used.has(each) && (this.files[each] ?? data) !== data;
    let free = name;
    for (let number = 2; isTaken(free); number++) free = name.replace(/(\.[^.]*)?$/, `-${number}$1`);
    if (this.files[free] !== data) this.files = { ...this.files, [free]: data };
    return free;
  }

  removeFile(name) {
    const { [name]: _, ...others } = this.files;
    this.files = others;
  }

  finished() {
    const { yielded, ...work } = this;
    for (const table of Object.values(work.tables)) {
      const filled = table.rows.flatMap((row) => Object.keys(row).filter((column) => row[column]));
      table.columns = [...new Set([...table.columns, ...filled])];
    }
    return work;
  }
}
