// Asking for previews: at once, one at a time, and only the newest counts.

import { orderOf } from "../project/order.js";
import { post } from "../service.js";

// An answer that is this near keeps its worker warm, so the next request waits for it.
const PATIENCE = 400;
// What is half typed is often wrong: "3" on the way to "30".
const ERROR_PAUSE = 500;
const RETRY_PAUSE = 2000;

const sleep = (time) => new Promise((resolve) => setTimeout(resolve, time));

export class Preview {
  #wanted = new AbortController();
  #latest = Promise.resolve();
  #request = { answered: Promise.resolve(), abort() {} };

  /** `show` may take its time, and gets a signal that says when a newer preview has been asked for. */
  constructor({ onWait, show, onFailure }) {
    Object.assign(this, { onWait, show, onFailure });
  }

  ask(project, page) {
    this.stop();
    this.onWait();
    this.#latest = this.#fetch(project, page, this.#wanted.signal);
  }

  stop() {
    this.#wanted.abort();
    this.#wanted = new AbortController();
  }

  /** The preview of the project as it is now, once it has come. Undefined if it was refused. */
  async settled() {
    for (;;) {
      const awaited = this.#latest;
      const result = await awaited;
      if (awaited === this.#latest) return result;
    }
  }

  async #fetch(project, page, signal) {
    try {
      await Promise.race([this.#request.answered, sleep(PATIENCE)]);
      signal.throwIfAborted();
      const order = orderOf(project);
      const result = { ...(await this.#send(`studio/preview/${project.kind}/${page}`, order)), project, order };
      signal.throwIfAborted();
      await this.show(result, signal);
      return result;
    } catch (error) {
      await sleep(ERROR_PAUSE);
      if (signal.aborted) return;
      this.onFailure(error);
      if (error.status === 0 || error.status === 503) this.#retry(project, page, signal);
    }
  }

  #send(address, order) {
    this.#request.abort();
    const asking = new AbortController();
    const answer = post(address, order, asking.signal).then((response) => response.json());
    this.#request = { answered: answer.catch(() => {}), abort: () => asking.abort() };
    return answer;
  }

  /** So that the message goes by itself when the service is back. */
  async #retry(project, page, signal) {
    await sleep(RETRY_PAUSE);
    if (!signal.aborted) this.#latest = this.#fetch(project, page, signal);
  }
}
