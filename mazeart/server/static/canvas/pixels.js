// A user's pixel art in the panel, with room for marks on it.

import { make } from "../dom.js";
import { say } from "../words.js";
import { placed, toolButton } from "./parts.js";

const STEP = 1.5;

export class PixelViewer {
  #image = make("img", { alt: "", draggable: "false" });
  #zoom = 1;
  #least = 0;
  picture = make("div", { class: "canvas-pixels", hidden: true }, this.#image);
  element = make("div", { class: "canvas-scroller" }, this.picture);
  buttons = [
    toolButton("smaller", "", "minus", () => this.#scale(1 / STEP), { "aria-label": say("zoomOut") }),
    toolButton("larger", "", "plus", () => this.#scale(STEP), { "aria-label": say("zoomIn") }),
  ];

  /** It fills the panel's width, but is never narrower than `least` pixels, so that its parts can be touched. */
  load({ picture, width, height }, least = 0) {
    this.size = [width, height];
    this.#image.src = picture;
    this.#least = least;
    this.picture.hidden = false;
    this.#scale(1);
  }

  /** Lays an element over a box that is given in the picture's pixels. */
  over(element, box) {
    const shares = box.map((pixels, at) => pixels / this.size[at % 2]);
    return placed(element, shares.slice(0, 2), shares.slice(2));
  }

  #scale(by) {
    if (!this.size) return;
    this.#zoom = Math.max(STEP ** -3, Math.min(STEP ** 6, this.#zoom * by));
    // A narrow strip is not blown up to the whole width.
    const fitting = `min(100%, ${Math.max(6 * this.size[0], this.#least)}px)`;
    this.picture.style.width = `calc(max(${fitting}, ${this.#least}px) * ${this.#zoom})`;
  }
}
