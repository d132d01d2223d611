// Placing the start and the goal of a maze or a level.

import { make } from "../dom.js";
import { icon } from "../icons.js";
import { optionWords, say } from "../words.js";
import { ARROWS, nearest, towards } from "./geometry.js";
import { placed, pointIn, toolButton } from "./parts.js";

const ENDS = ["start", "goal"];

export class EndsTool {
  #cursor = make("button", { type: "button", class: "canvas-cursor", "aria-describedby": "canvas-hint" });
  #pins = ENDS.map((end) => make("span", { class: "canvas-pin", "data-end": end }, icon(end)));
  #dots = make("div");
  #said = make("span", { class: "unseen", role: "status" });
  #layer = make("div", { class: "canvas-layer canvas-ends" }, this.#dots, this.#pins, this.#cursor, this.#said);
  #at = 0;
  #aimed;

  constructor(bench) {
    this.bench = bench;
    const under = (event) => nearest(this.#spots.points, pointIn(this.#layer, event), bench.tallness);
    this.#layer.addEventListener("pointermove", (event) => event.pointerType === "mouse" && this.#aim(under(event)));
    // A click from the keyboard has no place of its own.
    this.#layer.addEventListener("click", (event) => this.#place(event.detail ? under(event) : this.#at));
    this.#layer.addEventListener("dblclick", (event) => event.preventDefault());
    this.#layer.addEventListener("keydown", (event) => this.#key(event));
    bench.sheet.append(this.#layer);
  }

  get #spots() {
    return this.bench.canvas.spots;
  }

  get #end() {
    return ENDS.find((end) => end === this.bench.mode);
  }

  previewed() {
    const spots = this.#spots;
    // A dungeon that is dug again has other floor.
    const aimed = spots?.names.indexOf(this.#aimed);
    this.#at = aimed >= 0 ? aimed : (spots?.[this.#end] ?? 0);
    if (!spots && this.#end) this.bench.mode = "";
    this.#dots.replaceChildren(
      ...(spots?.few ? spots.points : []).map((point) => placed(make("span", { class: "canvas-dot" }), point)),
    );
  }

  draw() {
    const [spots, chosen, { options }] = [this.#spots, this.#end, this.bench.project.work];
    this.#layer.hidden = !chosen;
    if (!spots) return {};
    const buttons = ENDS.map((end) =>
      toolButton(end, say(`place.${end}`), end, () => this.#toggle(end), { "aria-pressed": String(end === chosen) }),
    );
    if (!chosen) return { buttons };
    for (const [at, end] of ENDS.entries()) placed(this.#pins[at], spots.points[spots[end]]);
    this.#cursor.dataset.end = chosen;
    this.#aim(this.#at);
    const reset = (draft) => ENDS.map((end) => draft.set(end, ""));
    buttons.push(
      (options.start || options.goal) &&
        toolButton("automatic", say("resetEnds"), "", () => this.bench.project.edit(reset)),
      toolButton("ends-done", say("done"), "done", () => this.bench.setMode(""), { class: "small primary" }),
    );
    return { buttons, hint: say(`placeHint.${chosen}`), keys: say("placeKeys") };
  }

  close() {
    this.#layer.remove();
  }

  #toggle(end) {
    this.#at = this.#spots[end];
    this.bench.setMode(end === this.#end ? "" : end);
    if (this.#end) this.#cursor.focus({ preventScroll: true });
  }

  #name(at) {
    const name = this.#spots.names[at];
    const [column, row] = name.split(",");
    return row ? say("spot", { column, row }) : optionWords(this.bench.project, this.#end).choice(name);
  }

  #aim(at) {
    [this.#at, this.#aimed] = [at, this.#spots.names[at]];
    placed(this.#cursor, this.#spots.points[at], [this.#spots.side]);
    this.#cursor.ariaLabel = say(`placeAt.${this.#end}`, { place: this.#name(at) });
  }

  #key(event) {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    for (let steps = event.shiftKey ? 5 : 1; steps > 0; steps--) {
      this.#aim(towards(this.#spots.points, this.#at, event.key, this.bench.tallness));
    }
    this.#cursor.scrollIntoView({ block: "nearest", inline: "nearest" });
    this.#said.textContent = this.#name(this.#at);
  }

  /** The other end stays, where alone it would move across the maze. If it is in the way, the two change places. */
  #place(at) {
    const [spots, end] = [this.#spots, this.#end];
    const other = ENDS.find((each) => each !== end);
    this.#at = at;
    this.bench.project.edit((draft) => {
      const isInTheWay = draft.options[other] === spots.names[at] || spots[other] === at;
      const elsewhere = spots.names[spots[isInTheWay ? end : other]];
      if (isInTheWay || !draft.options[other]) draft.set(other, elsewhere === spots.names[at] ? "" : elsewhere);
      draft.set(end, spots.names[at]);
    });
    this.#said.textContent = say(`placed.${end}`, { place: this.#name(at) });
  }
}
