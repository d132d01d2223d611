// Choosing one of our drawings, by its look or by its name.

import { ask, closeDialogs } from "../dialogs.js";
import { make } from "../dom.js";
import { icon } from "../icons.js";
import { drawingAddress, drawingName, drawings } from "../project/drawings.js";
import { say } from "../words.js";
import { whenTyped } from "./typed.js";

const SHORTEST_STEM = 3;

/** "rab" and "rabbits" both find the rabbit. */
function isLike(name, typed) {
  const isStem = (part, word) => part.length >= SHORTEST_STEM && word.startsWith(part) && word.length < part.length + 3;
  const words = drawingName(typed).split("-");
  return words.every((word) => name.includes(word) || name.split("-").some((part) => isStem(part, word)));
}

export function pickerButton(onChosen, text = say("choosePicture"), sought = "") {
  const onclick = () => askDrawing(onChosen, sought);
  return make("button", { type: "button", class: "small", onclick }, icon("picture"), text);
}

/** It opens on those that are like `sought`, if any are. */
function askDrawing(onChosen, sought) {
  const tile = (name) => {
    const onclick = () => {
      closeDialogs();
      onChosen(name);
    };
    const picture = make("img", { alt: "", loading: "lazy", fetchpriority: "low", src: drawingAddress(name) });
    return make("button", { type: "button", value: name, onclick }, picture, name.replaceAll("-", " "));
  };
  const groups = Object.entries(drawings).map(([group, names]) => {
    const [heading, tiles] = [say(`drawings.${group}`), names.map(tile)];
    return { heading, tiles, element: make("section", {}, make("h3", {}, heading), make("div", {}, tiles)) };
  });
  const nothing = make("p", { class: "help", role: "status" });
  const search = make("input", { type: "search", placeholder: say("findPicture"), "aria-label": say("findPicture") });
  const filter = () => {
    for (const { heading, tiles, element } of groups) {
      const isWanted = drawingName(heading).includes(drawingName(search.value));
      for (const each of tiles) each.hidden = !isWanted && !isLike(each.value, search.value);
      element.hidden = tiles.every((each) => each.hidden);
    }
    nothing.textContent = groups.every(({ element }) => element.hidden) ? say("noPictureFound") : "";
  };
  if (groups.some(({ tiles }) => tiles.some((each) => isLike(each.value, sought)))) search.value = sought;
  filter();
  const sections = groups.map(({ element }) => element);
  ask(say("choosePicture"), whenTyped(search, filter), make("div", { class: "drawings" }, nothing, sections));
  // On a phone, a focused field would bring up the keyboard over the pictures.
  if (matchMedia("(pointer: fine)").matches) search.focus();
}
