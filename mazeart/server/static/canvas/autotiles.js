// The autotile that was recognised, outlined on the user's picture with any others that could be chosen.

import { make } from "../dom.js";
import { optionWords, say } from "../words.js";
import { ARROWS, towards } from "./geometry.js";
import { PixelViewer } from "./pixels.js";

export class AutotilePicker {
  job = "autotiles";
  viewer = new PixelViewer();
  status = make("p", { class: "help", role: "status" }, say("reading"));
  #help = make("p", { class: "help" });
  #group = make("div", {
    class: "canvas-layer",
    role: "radiogroup",
    "aria-label": say("title.autotile"),
    onkeydown: (event) => this.#key(event),
  });
  #sets = [];
  body = [this.#help, this.viewer.element];

  constructor(project) {
    this.project = project;
    this.viewer.picture.append(this.#group);
  }

  load(answer) {
    const buttons = this.#group.children;
    const focused = [...buttons].indexOf(document.activeElement);
    const takesFocus = focused >= 0 || document.activeElement.id === "canvas-panel";
    const { sets } = answer;
    this.#sets = sets;
    const chosen = sets.findIndex((each) => each.chosen);
    this.viewer.load(answer);
    this.#group.replaceChildren(...sets.map((_, at) => this.#button(at, at === Math.max(chosen, 0))));
    this.#group.classList.toggle("decided", chosen >= 0);
    const help = sets.length > 1 ? "severalSets" : chosen >= 0 ? "oneSet" : sets.length ? "likelySet" : "noSet";
    this.#help.textContent = say(help, { count: sets.length });
    this.status.textContent = chosen < 0 ? "" : this.#name(sets[chosen]);
    if (takesFocus) buttons[focused >= 0 ? focused : Math.max(chosen, 0)]?.focus();
  }

  show() {}

  #name({ layout, tile }) {
    return say("set", { layout: optionWords(this.project, "autotile_layout").choice(layout), tile });
  }

  #button(at, isFirst) {
    const set = this.#sets[at];
    const name = `${at + 1}: ${this.#name(set)}`;
    const choose = (draft) => Object.entries(set.options).map(([option, value]) => draft.set(option, value));
    const attributes = { type: "button", class: "canvas-set", role: "radio", tabindex: isFirst ? 0 : -1, title: name };
    const button = make(
      "button",
      { ...attributes, "aria-label": name, "aria-checked": String(set.chosen) },
      make("span", {}, String(at + 1)),
    );
    button.addEventListener("click", () => set.chosen || this.project.edit(choose));
    return this.viewer.over(button, set.box);
  }

  #key(event) {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const centres = this.#sets.map(({ box: [x, y, width, height] }) => [x + width / 2, y + height / 2]);
    this.#group.children[towards(centres, [...this.#group.children].indexOf(event.target), event.key, 1)].focus();
  }
}
