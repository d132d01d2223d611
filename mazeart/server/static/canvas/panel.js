// The panel that takes the form's place while one thing is edited, so that the picture stays in view.

import { byId, make } from "../dom.js";
import { worded } from "../editor/problems.js";
import { icon } from "../icons.js";
import { Refusal } from "../service.js";
import { say } from "../words.js";

export class Panel {
  /** What it is open for, as its opener named it. */
  subject;
  #element;
  #problem;
  #returnTo;
  #onToggle;

  constructor(onToggle) {
    this.#onToggle = onToggle;
  }

  /** `returnTo` gives what gets the focus afterwards. `submit` may throw a Refusal, which is then shown. */
  open(subject, { title, beside = [], body, foot, submit, returnTo }) {
    const close = { type: "button", class: "quiet", "aria-label": say("close"), onclick: () => this.close() };
    this.#problem = make("p", { class: "canvas-problem", role: "alert" });
    const form = make(
      "form",
      { id: "canvas-panel", role: "dialog", "aria-labelledby": "canvas-title", autocomplete: "off", tabindex: -1 },
      make(
        "div",
        { class: "canvas-head" },
        make("h2", { id: "canvas-title" }, title),
        beside,
        make("button", close, icon("close")),
      ),
      make("div", { class: "canvas-body" }, body),
      this.#problem,
      make("div", { class: "canvas-foot" }, foot),
    );
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      if ((await this.attempt(submit)) && this.#element === form) this.close();
    });
    form.addEventListener("keydown", (event) => event.key === "Escape" && !event.isComposing && this.close());
    this.#element?.remove();
    [this.subject, this.#element, this.#returnTo] = [subject, form, returnTo];
    byId("form").after(form);
    byId("form").inert = true;
    // On a phone, a focused field would bring up the keyboard over the picture.
    const first = matchMedia("(pointer: fine)").matches && form.querySelector("[data-first]");
    (first || form).focus({ preventScroll: true });
    if (first) first.setSelectionRange(first.value.length, first.value.length);
    this.#onToggle();
  }

  /** Whether the action went through. One runs at a time. */
  async attempt(action) {
    const form = this.#element;
    if (form.ariaBusy === "true") return false;
    form.ariaBusy = true;
    this.showProblem();
    try {
      await action?.();
      return true;
    } catch (error) {
      if (this.#element === form) this.showProblem(error);
      return false;
    } finally {
      form.ariaBusy = false;
    }
  }

  showProblem(error) {
    if (error && !(error instanceof Refusal)) throw error;
    // The row that a message begins with is the very thing in the panel.
    const [first, ...rest] = error?.parts ?? [];
    const parts = first?.row
      ? rest.map((part, at) => (at || !part.replace ? part : part.replace(/^\s*[:：]\s*/, "")))
      : error?.parts;
    const text = error && (parts.length ? make("span", {}, worded(parts)).textContent : say("offline"));
    this.#problem.textContent = text ?? "";
  }

  close() {
    if (!this.#element) return;
    const hadFocus = this.#element.contains(document.activeElement);
    this.#element.remove();
    this.subject = this.#element = undefined;
    byId("form").inert = false;
    this.#onToggle();
    if (hadFocus) this.#returnTo?.()?.focus({ preventScroll: true });
  }
}
