// A board's squares, each a button on the picture.

import { shape, toast } from "../dom.js";
import { report } from "../editor/problems.js";
import { isPicture, readFiles } from "../project/uploads.js";
import { say } from "../words.js";
import { cellsOf, changeSquare } from "./events.js";
import { ARROWS, towards } from "./geometry.js";
import { overlay, toolButton } from "./parts.js";
import { SquareForm } from "./square-form.js";

export class SquaresTool {
  #layer = overlay({ role: "group", "aria-label": say("squares"), "aria-describedby": "canvas-hint" });
  #current = 1;
  #form;

  constructor(bench) {
    this.bench = bench;
    this.#layer.classList.add("canvas-squares");
    const onSquare = (name, action) =>
      this.#layer.addEventListener(name, (event) => {
        const number = [...this.#layer.children].indexOf(event.target);
        if (number >= 0) action(event, number);
      });
    onSquare("click", (_, number) => this.#open(number));
    onSquare("keydown", (event, number) => this.#key(event, number));
    onSquare("drop", (event, number) => this.#drop(event, number).catch(report));
    for (const name of ["dblclick", "dragover"]) onSquare(name, (event) => event.preventDefault());
    for (const name of ["dragenter", "dragleave", "drop"]) {
      onSquare(name, ({ target }) => target.classList.toggle("aimed", name === "dragenter"));
    }
    bench.sheet.append(this.#layer);
  }

  get #squares() {
    return this.bench.canvas.squares ?? [];
  }

  previewed() {
    const hadFocus = this.#layer.contains(document.activeElement);
    const buttons = this.#squares.map(({ outline, cells }, number) => {
      const name = [this.#name(number), cells.text, cells.effect].filter(Boolean).join(say("comma"));
      return shape("polygon", { points: outline.join(" "), role: "button", "aria-label": name });
    });
    this.#layer.replaceChildren(...buttons);
    if (this.#current >= buttons.length) this.#current = 0;
    if (hadFocus) this.#focus(this.#current);
    // An undo or a shuffle may have changed the square that is open.
    if (this.#isOpen && this.#form.isOutdatedBy(this.#squares[this.#current]) && !this.#form.isChanged)
      this.bench.panel.close();
  }

  draw() {
    const isShown = !this.bench.mode && this.#squares.length > 0;
    this.#layer.style.display = isShown ? "" : "none";
    for (const [number, button] of [...this.#layer.children].entries()) {
      button.setAttribute("tabindex", number === this.#current ? 0 : -1);
      button.classList.toggle("open", this.#isOpen && number === this.#current);
    }
    if (!isShown) return {};
    const edit = toolButton("square", say("editSquare"), "pencil", () => this.#open(this.#current));
    return { buttons: [edit], hint: say("squaresHint"), keys: say("squaresKeys") };
  }

  close() {
    this.#layer.remove();
  }

  get #isOpen() {
    return this.bench.panel.subject === "square";
  }

  #name(number) {
    if (number === 0 || number === this.bench.canvas.goal) return say(number ? "goal" : "start");
    return say("square", this.#squares[number]);
  }

  #focus(number) {
    this.#current = number;
    this.draw();
    this.#layer.children[number]?.focus();
  }

  #key(event, number) {
    const last = this.#squares.length - 1;
    const inOrder = {
      PageUp: Math.max(number - 1, 0),
      PageDown: Math.min(number + 1, last),
      Home: 0,
      End: this.bench.canvas.goal,
    };
    const centres = this.#squares.map(({ centre }) => centre);
    if (event.key in ARROWS) this.#focus(towards(centres, number, event.key, this.bench.tallness));
    else if (event.key in inOrder) this.#focus(inOrder[event.key]);
    else if (event.key === "Enter" || event.key === " ") this.#open(number);
    else return;
    event.preventDefault();
  }

  /** What was typed for one square is kept before the next opens. */
  async #open(number) {
    const { bench } = this;
    if (this.#isOpen && this.#form.isChanged && !(await bench.panel.attempt(() => this.#apply()))) return;
    const [square, count] = [this.#squares[number], this.#squares.length];
    if (!square) return;
    this.#current = number;
    const names = this.#squares.map(({ label }, each) => [label, this.#name(each)]);
    const hasEffect = number !== 0 && number !== bench.canvas.goal;
    this.#form = new SquareForm(bench, square, cellsOf(bench, square), hasEffect && names);
    const step = (name, picture, by) =>
      toolButton(name, "", picture, () => this.#open((number + by + count) % count), {
        "aria-label": say(name),
        title: say(name),
      });
    bench.panel.open("square", {
      title: this.#name(number),
      beside: [step("previousSquare", "left", -1), step("nextSquare", "right", 1)],
      ...this.#form.parts(),
      submit: () => this.#form.isChanged && this.#apply(),
      returnTo: () => this.#layer.children[this.#current],
    });
  }

  #apply() {
    return this.#change(this.#form.square, this.#form.changes, this.#form.photo);
  }

  /** The board is tried first, so that a refusal leaves the work as it was. */
  async #change(square, cells, photo) {
    const change = changeSquare(this.bench, square, cells, photo);
    await this.bench.ask("trial", { change });
    this.bench.project.edit(change);
  }

  async #drop(event, number) {
    const files = [...event.dataTransfer.files];
    if (files.length !== 1 || !isPicture(files[0].name)) return;
    event.preventDefault();
    const [photo] = await readFiles(files);
    await this.#change(this.#squares[number], {}, photo);
    toast(say("photoPlaced", { name: photo.name, square: this.#name(number) }));
  }
}
