// Asking for previews: after a pause in the changes, one at a time, and only the newest counts.

import { post } from "./service.js";

const PAUSE = 140;
// What is half typed is often wrong: "3" on the way to "30".
const ERROR_PAUSE = 500;
const BUSY_PAUSE = 2000;
const TRIES = 3;

const sleep = (time) => new Promise((resolve) => setTimeout(resolve, time));

export class Preview {
  #asking = new AbortController();
  #latest = Promise.resolve();

  /** `show` may take its time, and gets a signal that says when a newer preview has been asked for. */
  constructor({ onWait, show, onFailure }) {
    Object.assign(this, { onWait, show, onFailure });
  }

  ask(settings, page, pause = PAUSE) {
    this.#asking.abort();
    this.#asking = new AbortController();
    this.onWait();
    this.#latest = this.#fetch(settings, page, pause, this.#asking.signal);
  }

  /** The preview of the settings as they are now, once it has come. Undefined if they were refused. */
  async settled() {
    for (;;) {
      const awaited = this.#latest;
      const result = await awaited;
      if (awaited === this.#latest) return result;
    }
  }

  async #fetch(settings, page, pause, signal, tries = TRIES) {
    try {
      await sleep(pause);
      signal.throwIfAborted();
      const order = settings.order();
      const answer = await (await post(`studio/preview/${settings.kind}/${page}`, order, signal)).json();
      const result = { ...answer, settings, files: order.files };
      await this.show(result, signal);
      return result;
    } catch (error) {
      if (signal.aborted) return;
      if (error.status === 503 && tries > 1) return this.#fetch(settings, page, BUSY_PAUSE, signal, tries - 1);
      await sleep(pause && ERROR_PAUSE);
      if (!signal.aborted) this.onFailure(error);
    }
  }
}
