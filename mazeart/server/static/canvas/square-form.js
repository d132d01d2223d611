// The fields for one square: its words, its effect, its picture and its size.

import { pickerButton } from "../controls/drawings.js";
import { isEnter, make } from "../dom.js";
import { drawingAddress, isDrawing } from "../project/drawings.js";
import { baseName, isPicture, PICTURES, readFiles } from "../project/uploads.js";
import { uploadButton } from "../uploading.js";
import { say } from "../words.js";
import { field, menu, toolButton } from "./parts.js";

// What the events table takes for each.
const EFFECTS = {
  "": () => "",
  forward: (amount) => `+${amount}`,
  back: (amount) => `-${amount}`,
  goto: (_, target) => `go to ${target}`,
  skip: (amount) => `skip ${amount}`,
  again: () => "roll again",
  stop: () => "stop",
  card: () => "card",
};
const UNITS = { forward: "unitSquares", back: "unitSquares", skip: "unitTurns" };

export class SquareForm {
  /** A picture that was chosen here, as `readFiles` gives it. */
  photo;
  #opened;
  #thumbnail = make("img", { alt: "", class: "canvas-photo", onerror: ({ target }) => (target.hidden = true) });
  #unit = make("span");

  /** `targets` are the [label, name] of each square. Without them, as at the start and the goal, it has no effect. */
  constructor(bench, square, cells, targets) {
    Object.assign(this, { bench, square, targets });
    const { kind, amount, target } = square.effect;
    const kinds = Object.keys(EFFECTS).filter(
      (each) => each !== "card" || each === kind || bench.project.work.options.cards,
    );
    const others = (targets || []).filter(([label]) => label !== square.label);
    this.text = make("textarea", { name: "text", rows: 2, "data-first": true, onkeydown: submitOnEnter }, cells.text);
    this.kind = menu(
      kinds.map((each) => [each, say(`effect.${each}`)]),
      kind,
      { name: "effect" },
    );
    this.amount = make("input", {
      name: "amount",
      type: "number",
      min: 1,
      max: 999,
      required: true,
      value: amount ?? 1,
    });
    this.target = menu(others, target ?? "0", { name: "target", "aria-label": say("target") });
    this.icon = make("input", { name: "icon", value: cells.icon ?? "", placeholder: say("iconExample") });
    this.large = make("input", { name: "large", type: "checkbox", checked: Boolean(cells.size) });
    this.#opened = this.#cells;
  }

  get #cells() {
    const effect = EFFECTS[this.kind.value](this.amount.value, this.target.value);
    return {
      text: this.text.value.trim(),
      effect,
      icon: this.icon.value.trim(),
      size: this.large.checked ? "large" : "",
    };
  }

  /** Only these are written, so that the others stay as they were typed. */
  get changes() {
    return Object.fromEntries(Object.entries(this.#cells).filter(([column, cell]) => cell !== this.#opened[column]));
  }

  get isChanged() {
    return Boolean(this.photo) || Object.keys(this.changes).length > 0;
  }

  isOutdatedBy(square) {
    const told = ({ label, cells } = {}) => JSON.stringify([label, cells]);
    return told(square) !== told(this.square);
  }

  parts() {
    this.counted = make("label", { class: "canvas-counted" }, this.amount, this.#unit);
    this.remove = toolButton("no-picture", "", "close", () => this.#choose(), {
      "aria-label": say("removePicture"),
      title: say("removePicture"),
    });
    const ours = pickerButton((name) => this.#choose(undefined, name));
    const takePhoto = async (files) => this.#choose((await readFiles(files))[0]);
    const own = uploadButton(say("addPicture"), { accept: PICTURES.join() }, takePhoto);
    const body = [
      field(say("squareWords"), this.text),
      this.targets && make("div", { class: "canvas-line" }, field(say("effect"), this.kind), this.counted, this.target),
      make("div", { class: "canvas-line" }, this.#thumbnail, field(say("column.picture"), this.icon), this.remove),
      make("div", { class: "row wrap" }, ours, own),
      this.targets && make("label", { class: "canvas-check" }, this.large, say("landmark")),
    ];
    for (const each of [this.kind, this.amount]) each.addEventListener("input", () => this.#show());
    this.icon.addEventListener("input", () => this.#choose(undefined, this.icon.value));
    this.#show();
    const foot = [
      make("button", { type: "button", class: "quiet", onclick: () => this.#empty() }, say("emptySquare")),
      make("button", { type: "button", onclick: () => this.bench.panel.close() }, say("cancel")),
      make("button", { type: "submit", class: "primary" }, say("apply")),
    ];
    return { body, foot };
  }

  #choose(photo, name = photo?.name ?? "") {
    this.photo = photo;
    if (this.icon.value !== name) this.icon.value = name;
    this.#show();
  }

  #empty() {
    [this.text.value, this.kind.value, this.large.checked] = ["", "", false];
    this.#choose();
    this.text.form.requestSubmit();
  }

  #show() {
    const [unit, name] = [UNITS[this.kind.value], this.icon.value];
    this.counted.hidden = this.amount.disabled = !unit;
    this.#unit.textContent = unit ? say(unit, { count: Number(this.amount.value) }) : "";
    this.target.hidden = this.kind.value !== "goto";
    this.remove.hidden = !name;
    const data = this.photo?.data ?? (isPicture(name) && this.bench.project.work.files[baseName(name)]);
    // A browser tells any other picture by its bytes.
    const type = /\.svg$/i.test(name) ? "svg+xml" : "png";
    const source = data ? `data:image/${type};base64,${data}` : isDrawing(name) && drawingAddress(name);
    this.#thumbnail.hidden = !source;
    if (source) this.#thumbnail.src = source;
  }
}

function submitOnEnter(event) {
  if (!isEnter(event)) return;
  event.preventDefault();
  event.target.form.requestSubmit();
}
