// The one model of the user's work. Every edit goes through `Project.edit`, so it is saved, previewed and can be undone.
//
// A project has a `kind` (maze, book, tilemap, tileset, board or deck), that kind's `form` from studio/form.py, and
// its `work`, which is frozen:
//
//   name     What the user calls it, or "".
//   starter  The name of what it began as in the gallery, which it goes by while it has neither a name nor a title.
//   format   The format to download, or "".
//   featured The options that come first in the form, besides the kind's own.
//   options  By name: text, a list of texts, or true. A default is left out.
//   tables   By option (events, cards, pages, names, quiz, follow): { columns, rows, samples, pinned }. A row is
//            { column: text }. The samples are the rows that we gave, and `pinned` the options set along with them.
//            A table counts while its option is `tableFile(option)`, and is kept while it is not.
//   files    By name: the bytes of an upload, in base64. Options and cells refer to uploads by these names.
//
// To change it, pass a function that works on a Draft. However much it changes, it is one step to undo:
//
//   const [photo] = await readFiles(input.files);          // uploads.js
//   project.edit((draft) => {
//     draft.set("start", "3,0");                           // "" clears an option; clashing ones give way
//     const { rows } = draft.table("events");              // takes over the automatic events, if need be
//     rows.push({ square: "7", text: "Hi", icon: draft.addFile(photo) });
//   });
//
// Steps in a row with one `merge` key, such as the keystrokes in a field or the moves of a drag, are undone together.
// A "change" event follows each edit, undo and redo. `orderOf` in order.js turns a project into a request.

import { Draft } from "./draft.js";
import { applies } from "./rules.js";

const MOST_STEPS = 200;
const MERGE_MILLISECONDS = 2000;
const BLANK = { name: "", starter: "", format: "", featured: [], options: {}, tables: {}, files: {} };

const random = () => crypto.getRandomValues(new Uint32Array(1))[0];
export const newSeed = () => String(random() % 1_000_000);
export const newId = () => random().toString(36) + random().toString(36);

function frozen(value) {
  if (typeof value === "object" && !Object.isFrozen(value)) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

function isSame(first, second) {
  const text = ({ files, ...rest }) => JSON.stringify(rest);
  return first.files === second.files && text(first) === text(second);
}

/** Whether two works ask for the same picture, as when only the name or the format differs. */
export function looksSame(first, second) {
  const text = ({ options, tables }) => JSON.stringify([options, tables]);
  return first.files === second.files && text(first) === text(second);
}

export class Project extends EventTarget {
  /** From the last preview, by option: the `rows` that stand for what was dealt, and `options` that keep the rest. */
  dealt = {};
  #past = [];
  #future = [];
  #last = {};

  constructor(kind, form, work = {}, id = newId()) {
    super();
    Object.assign(this, { kind, form, id, schemas: form.options });
    const options = { ...(form.seeded && { seed: newSeed() }), ...work.options };
    this.work = frozen({ ...BLANK, ...work, options });
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  edit(change, { merge } = {}) {
    const draft = new Draft(this);
    change(draft);
    const work = draft.finished();
    if (isSame(work, this.work)) return;
    const goesOn = merge && merge === this.#last.merge && Date.now() - this.#last.time < MERGE_MILLISECONDS;
    if (!goesOn) this.#past = [...this.#past.slice(-MOST_STEPS), this.work];
    this.#future = [];
    this.#become(work, { yielded: draft.yielded }, merge);
  }

  /** An edit of one option. */
  set(name, value, how) {
    this.edit((draft) => draft.set(name, value), how);
  }

  undo() {
    this.#move(this.#past, this.#future);
  }

  redo() {
    this.#move(this.#future, this.#past);
  }

  /** Takes what another tab has saved, as a step that can be undone. */
  follow(work) {
    this.#past.push(this.work);
    this.#future = [];
    this.#become(work, { isJump: true, isStored: true });
  }

  /** The value, or else the option's default, as a control shows it. */
  shown(name) {
    const fallback = this.schemas[name].default;
    return this.work.options[name] ?? (typeof fallback === "number" ? String(fallback) : fallback);
  }

  /** Whether an option has what it needs from the others. One that has not keeps its value, but is not sent. */
  applies(name) {
    return applies(this.form, name, this.work.options);
  }

  #move(from, to) {
    if (!from.length) return;
    to.push(this.work);
    this.#become(from.pop(), { isJump: true });
  }

  /** `isJump` says that the work did not come from the control in use, which must then show it too. */
  #become(work, detail, merge) {
    const before = this.work;
    this.work = frozen(work);
    this.#last = { merge, time: Date.now() };
    this.dispatchEvent(new CustomEvent("change", { detail: { before, yielded: [], ...detail } }));
  }
}
