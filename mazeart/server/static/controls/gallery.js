// Choosing from thumbnails, which the service draws.

import { make, showValue } from "../dom.js";
import { describe } from "../editor/fields.js";
import { language, say } from "../words.js";
import { choice, tick } from "./choices.js";
import { isFileOf, upload } from "./files.js";
import { textBox, whenTyped } from "./typed.js";

const LETTERING = "lettering";
// A folded gallery shows these, so that its first rows have some of everything.
const FAVOURITES = {
  shape: ["", "none", LETTERING, "heart", "star", "cat", "rabbit", "dinosaur", "whale", "rocket", "castle"],
  theme: ["forest", "ocean", "space", "sweets"],
  story: ["", "dinosaurs", "garden", "ocean", "space", "castle"],
};
const MOST_UNFOLDED = { theme: 4, story: 5, shape: 10 };

export function gallery(field, values) {
  const { name, words, schema } = field;
  const usual = values.filter((value) => value === schema.default);
  const ordered = [...new Set([...(field.isOptional ? [""] : []), ...usual, ...values])];
  const lettering = values.includes(LETTERING) ? letteringBox(field) : undefined;
  const tile = (value) => {
    const plain = lettering ? { ...field, set: lettering.replacedBy } : field;
    const own = value === LETTERING ? { ...field, set: lettering.choose } : plain;
    return choice(own, value, thumbnail(field, value), value ? words.choice(value) : words.unset);
  };
  const tiles = ordered.map(tile);
  const grid = make("div", { class: `gallery ${name}` }, tiles);
  const own = field.takesFile && upload(field);
  const emoji = name === "shape" && emojiBox(field, values);
  const more = tiles.length > MOST_UNFOLDED[name] && folding(grid, tiles, name);
  if (own) own.element.prepend(...[more, emoji.element].filter(Boolean));
  const show = (value) => {
    tick(grid, lettering?.isChosen() ? [value ?? [], LETTERING].flat() : value);
    for (const part of [own, emoji, lettering]) if (part) part.show(value);
    if (more) more.refold();
  };
  const element = make("div", { class: "stack" }, grid, lettering?.element, own.element ?? more);
  return { element, isGroup: true, show };
}

function thumbnail({ kind, name }, value) {
  if (!value && name !== "shape") return make("i", { class: "blank", "aria-hidden": "true" });
  const path = value ? `${kind}/${name}/${value}` : "book/shape/none";
  return make("img", {
    loading: "lazy",
    fetchpriority: "low",
    alt: "",
    src: `studio/thumbnails/${language}/${path}.png`,
  });
}

/** Folded, it shows whole rows, with whatever is chosen among them. */
function folding(grid, tiles, name) {
  const liked = tiles.filter(({ control }) => FAVOURITES[name].includes(control.value));
  let [isFolded, kept] = [true, liked.slice(0, MOST_UNFOLDED[name])];
  const refold = () => {
    const chosen = tiles.filter(({ control }) => control.checked);
    const others = kept.filter((tile) => !chosen.includes(tile));
    kept = [...chosen, ...others.slice(0, Math.max(0, MOST_UNFOLDED[name] - chosen.length))];
    for (const tile of tiles) tile.hidden = isFolded && !kept.includes(tile);
    button.ariaExpanded = !isFolded;
    button.textContent = isFolded ? say("showAll", { count: tiles.length }) : say("showFewer");
  };
  const onclick = () => {
    isFolded = !isFolded;
    refold();
    grid.scrollIntoView({ block: "nearest" });
  };
  const button = make("button", { type: "button", class: "small", onclick });
  return Object.assign(button, { refold });
}

/** The option `text`, as one of the shapes. */
function letteringBox({ project, name, isList }) {
  const field = describe(project, "text");
  const box = textBox({ ...field, attributes: { ...field.attributes, "aria-describedby": undefined } });
  const label = make("label", { for: field.attributes.id }, field.words.label);
  const element = make(
    "div",
    { class: "row", "data-option": "text", "data-name": field.words.label },
    label,
    box.element,
  );
  const isChosen = () => Boolean(project.work.options.text);
  // In a book, lettering is mixed with the other shapes.
  const replacedBy = (value) =>
    project.edit((draft) => {
      if (!isList) draft.set("text", "");
      draft.set(name, value);
    });
  const choose = () => {
    if (isList && isChosen()) return field.set([]);
    if (!isChosen()) field.set(field.isList ? [field.words.example] : field.words.example);
    box.element.focus();
    box.element.select();
  };
  const show = () => {
    box.show(field.get());
    element.hidden = !isChosen() && document.activeElement !== box.element;
  };
  return { element, isChosen, choose, replacedBy, show };
}

function emojiBox(field, names) {
  const isTyped = (value) => value && !names.includes(value) && !isFileOf(field, value);
  const element = make("input", { class: "emoji", placeholder: say("emoji"), "aria-label": say("emojiShape") });
  whenTyped(element, () => {
    const typed = element.value.trim();
    if (!field.isList) return field.type(typed);
    field.type([...field.get().filter((each) => !isTyped(each)), ...typed.split(/[\s,、]+/).filter(Boolean)]);
  });
  return { element, show: (value) => showValue(element, [value].flat().filter(isTyped).join(" ")) };
}
