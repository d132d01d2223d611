// What the tools of one project share: the last preview, the mode, a row of buttons and the panel.
//
// A tool has `draw()`, which brings its marks on the picture up to date and gives its buttons and its `hint`.
// It may have `previewed()`, `refused(refusal)` and `changed(detail)`, which come before that, and `close()`.

import { make } from "../dom.js";
import { Draft } from "../project/draft.js";
import { orderOf } from "../project/order.js";
import { looksSame } from "../project/project.js";
import { post } from "../service.js";
import { Panel } from "./panel.js";

export class Bench {
  /** What a click on the picture does: "" for the usual, or a name that one of the tools knows. */
  mode = "";
  canvas = {};
  #previewed = {};
  #row = make("div", { class: "canvas-row" });
  #hint = make("p", { class: "canvas-hint", id: "canvas-hint", role: "status" });
  #listening = new AbortController();

  constructor(parts, tools) {
    Object.assign(this, parts);
    this.panel = new Panel(() => this.draw());
    this.tools.append(this.#row, this.#hint);
    this.all = tools.map((Tool) => new Tool(this));
    const { signal } = this.#listening;
    this.project.addEventListener("change", ({ detail }) => this.#tell("changed", detail), { signal });
    for (const each of [this.sheet, this.tools])
      each.addEventListener("keydown", (event) => this.#key(event), { signal });
  }

  /** Whether the picture is older than the work. */
  get isStale() {
    return !looksSame(this.#previewed, this.project.work);
  }

  /** Height against width. */
  get tallness() {
    return this.sheet.offsetHeight / this.sheet.offsetWidth || 1;
  }

  show(preview) {
    [this.preview, this.canvas, this.#previewed] = [preview, preview.canvas ?? {}, this.project.work];
    this.#tell("previewed");
  }

  refuse(refusal) {
    this.#tell("refused", refusal);
  }

  setMode(mode) {
    const left = this.mode;
    const hadFocus = this.sheet.contains(document.activeElement) || this.tools.contains(document.activeElement);
    this.mode = mode;
    this.panel.close();
    this.draw();
    if (!mode && hadFocus) this.#button(left)?.focus();
  }

  draw() {
    const drawn = this.all.map((tool) => tool.draw());
    const focused = this.#row.contains(document.activeElement) && document.activeElement.dataset.tool;
    const buttons = drawn.flatMap(({ buttons = [] }) => buttons).filter(Boolean);
    // A button that is replaced while it is pressed would lose its click.
    const markup = (elements) => [...elements].map((each) => each.outerHTML).join();
    if (markup(buttons) !== markup(this.#row.children)) {
      this.#row.replaceChildren(...buttons);
      if (focused) (this.#button(focused) ?? buttons[0])?.focus();
    }
    const { hint = "", keys = "" } = drawn.findLast((each) => each.hint) ?? {};
    if (this.#hint.textContent !== hint + keys)
      this.#hint.replaceChildren(make("span", {}, hint), make("span", {}, keys));
    this.#hint.hidden = !hint;
  }

  /** Asks one of the jobs in studio/canvas/routes.py. `change` is an edit to try it with, which is not made. */
  async ask(job, { asked, change, signal } = {}) {
    const { kind, form, schemas } = this.project;
    const draft = new Draft(this.project);
    change?.(draft);
    const { options, files } = orderOf({ work: draft.finished(), form, schemas });
    return (await post(`studio/canvas/${kind}/${job}`, { options: { ...options, asked }, files }, signal)).json();
  }

  close() {
    this.#listening.abort();
    this.panel.close();
    for (const tool of this.all) tool.close?.();
    this.tools.replaceChildren();
  }

  #button(name) {
    return this.#row.querySelector(`[data-tool="${name}"]`);
  }

  #tell(what, detail) {
    for (const tool of this.all) tool[what]?.(detail);
    this.draw();
  }

  #key(event) {
    if (event.key !== "Escape" || event.defaultPrevented) return;
    if (this.mode) this.setMode("");
    else this.panel.close();
  }
}
