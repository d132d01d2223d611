// The elements that the tools are made of. A point is [x, y], in shares of the picture.

import { make } from "../dom.js";
import { icon } from "../icons.js";

const SVG = "http://www.w3.org/2000/svg";
const ICONS = {
  route: "M5 19a1.5 1.5 0 1 0 0 .1M19 5a1.5 1.5 0 1 0 0 .1M7 19h8a3.5 3.5 0 0 0 0-7H9a3.5 3.5 0 0 1 0-7h7",
  start: "M8 5l11 7-11 7z",
  goal: "M6 21V4M6 5h12l-3 4 3 4H6",
  done: "M5 13l4 4L19 7",
  frames: "M4 4h16v16H4zM12 4v16M4 12h16",
  autotile: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M9 9h6v6H9z",
};

export function shape(tag, attributes = {}, ...children) {
  const element = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export const sign = (name) =>
  ICONS[name]
    ? shape("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, shape("path", { d: ICONS[name] }))
    : icon(name);

/** A drawing that covers its parent, in which a point's shares are its coordinates. */
export const drawing = (attributes = {}) =>
  shape("svg", { class: "canvas-layer", viewBox: "0 0 1 1", preserveAspectRatio: "none", ...attributes });

/** `name` finds it again, to give it the focus. */
export function toolButton(name, text, picture, onclick, attributes = {}) {
  const own = { type: "button", class: "small", "data-tool": name, onclick, ...attributes };
  return make("button", own, picture && sign(picture), text);
}

export const field = (label, ...controls) =>
  make("label", { class: "canvas-field" }, make("span", {}, label), ...controls);

export function menu(choices, value, attributes = {}) {
  const select = make(
    "select",
    attributes,
    choices.map(([each, text]) => make("option", { value: each }, text)),
  );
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
