// The elements that the tools are made of. A point is [x, y], in shares of the picture.

import { make, menuEntries, shape } from "../dom.js";
import { icon } from "../icons.js";

/** A drawing that covers its parent, in which a point's shares are its coordinates. */
export const overlay = (attributes = {}) =>
  shape("svg", { class: "canvas-layer", viewBox: "0 0 1 1", preserveAspectRatio: "none", ...attributes });

/** `name` finds it again, to give it the focus. */
export function toolButton(name, text, picture, onclick, attributes = {}) {
  const own = { type: "button", class: "small", "data-tool": name, onclick, ...attributes };
  return make("button", own, picture && icon(picture), text);
}

export const field = (label, ...controls) =>
  make("label", { class: "canvas-field" }, make("span", {}, label), ...controls);

export function menu(choices, value, attributes = {}) {
  const select = make("select", attributes, menuEntries(choices));
  select.value = value;
  return select;
}

/** Puts an element at a point, and gives it a size if there is one. */
export function placed(element, [x, y], [width, height] = []) {
  const percent = (share) => (share === undefined ? "" : `${100 * share}%`);
  Object.assign(element.style, { left: percent(x), top: percent(y), width: percent(width), height: percent(height) });
  return element;
}

export function pointIn(element, { clientX, clientY }) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [(clientX - x) / width, (clientY - y) / height];
}
