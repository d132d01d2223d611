// Choosing from thumbnails, which the service draws.

import { make, showValue } from "../dom.js";
import { isUploaded } from "../uploads.js";
import { say } from "../words.js";
import { choice, tick } from "./choices.js";
import { upload } from "./files.js";
import { whenTyped } from "./typed.js";

const LONGEST_UNFOLDED = 16;
// A folded gallery shows these, so that its first rows have some of everything.
const FAVOURITES = ["", "none", "heart", "star", "cat", "rabbit", "dinosaur", "whale", "butterfly", "rocket", "castle"];

export function gallery(field, values) {
  const { name, words, schema } = field;
  const usual = values.filter((value) => value === schema.default);
  const ordered = [...new Set([...(field.isOptional ? [""] : []), ...usual, ...values])];
  const tiles = ordered.map((value) =>
    choice(field, value, thumbnail(field, value), value ? words.choice(value) : words.unset),
  );
  const grid = make("div", { class: `gallery ${name}` }, tiles);
  const own = field.takesFile ? upload(field) : undefined;
  const emoji = name === "shape" ? emojiBox(field, values) : undefined;
  const more = tiles.length > LONGEST_UNFOLDED && folding(grid, tiles);
  own?.element.prepend(...[more, emoji?.element].filter(Boolean));
  const show = (value) => {
    tick(grid, value);
    own?.show(value);
    emoji?.show(value);
  };
  return { element: make("div", { class: "stack" }, grid, own?.element ?? more), isGroup: true, show };
}

function thumbnail({ kind, name }, value) {
  if (!value && name !== "shape") return make("i", { class: "blank", "aria-hidden": "true" }, say("automatic"));
  const path = value ? `${kind}/${name}/${value}` : "book/shape/none";
  return make("img", { loading: "lazy", fetchpriority: "low", alt: "", src: `studio/thumbnails/${path}.png` });
}

function folding(grid, tiles) {
  for (const tile of tiles) tile.classList.toggle("rare", !FAVOURITES.includes(tile.control.value));
  const button = make("button", {
    type: "button",
    class: "small",
    onclick: () => fold(!grid.classList.contains("folded")),
  });
  const fold = (isFolded) => {
    grid.classList.toggle("folded", isFolded);
    button.ariaExpanded = !isFolded;
    button.textContent = isFolded ? say("showAll", { count: tiles.length - 1 }) : say("showFewer");
  };
  fold(true);
  return button;
}

function emojiBox(field, names) {
  const isTyped = (value) => value && !names.includes(value) && !isUploaded(value);
  const element = make("input", { class: "emoji", placeholder: say("emoji"), "aria-label": say("emojiShape") });
  whenTyped(element, () => {
    const typed = element.value.trim();
    if (!field.isList) return field.set(typed);
    field.set([...field.get().filter((each) => !isTyped(each)), ...typed.split(/[\s,、]+/).filter(Boolean)]);
  });
  return { element, show: (value) => showValue(element, [value].flat().filter(isTyped).join(" ")) };
}
