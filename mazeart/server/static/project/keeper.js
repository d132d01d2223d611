// Saves a project at each change, and keeps in step with other tabs that have it open.

import { newId } from "./project.js";
import { load, whenStoredElsewhere, write } from "./store.js";

export class Keeper {
  /** "new" until there is something to keep, then "saving", "saved", "full" or "blocked". */
  state = "new";
  #writer = newId();
  #listening = new AbortController();
  #writing = 0;
  /** The stamp of the last record that was read, and the uploads last written. */
  #stamp;
  #files;

  /** `onCopied` is told when another tab's edits came in between, so that this tab's went into a copy. */
  constructor(project, stamp, { onState, onCopied }) {
    Object.assign(this, { project, onState, onCopied });
    if (stamp) [this.state, this.#stamp, this.#files] = ["saved", stamp, project.work.files];
    const { signal } = this.#listening;
    project.addEventListener("change", ({ detail }) => detail.isStored || this.save(), { signal });
    whenStoredElsewhere((id) => id === project.id && this.#follow(), { signal });
  }

  get isAtRisk() {
    return this.state === "full" || this.state === "blocked";
  }

  stop() {
    this.#listening.abort();
  }

  async save() {
    const { project } = this;
    const { work, id } = project;
    if (this.state === "new") navigator.storage?.persist?.().catch(() => {});
    if (!this.isAtRisk) this.#enter("saving");
    this.#writing++;
    let outcome = "saved";
    try {
      await write(
        () => project.id,
        (stored) => this.#record(stored, work),
      );
    } catch (error) {
      this.#files = undefined;
      outcome = error?.name === "QuotaExceededError" ? "full" : "blocked";
    }
    if (--this.#writing) return;
    this.#enter(outcome);
    if (project.id !== id) this.onCopied();
  }

  #record(stored, work) {
    const isOvertaken = stored && stored.writer !== this.#writer && stored.stamp !== this.#stamp;
    if (isOvertaken) this.project.id = newId();
    const hasSameFiles = stored && !isOvertaken && work.files === this.#files;
    this.#files = work.files;
    return { id: this.project.id, kind: this.project.kind, work, stamp: newId(), writer: this.#writer, hasSameFiles };
  }

  async #follow() {
    const before = this.project.work;
    const record = await load(this.project.id).catch(() => undefined);
    const hasOwnEdits = this.project.work !== before || this.state !== "saved";
    if (!record || hasOwnEdits || record.writer === this.#writer || record.stamp === this.#stamp) return;
    [this.#stamp, this.#files] = [record.stamp, record.work.files];
    this.project.follow(record.work);
  }

  #enter(state) {
    this.state = state;
    if (!this.#listening.signal.aborted) this.onState(state);
  }
}
