// Finished things to start from, by who they are for. The service draws their pictures.

import { byId, make } from "../dom.js";
import { icon } from "../icons.js";
import { forms, starters } from "../kinds.js";
import { language, say } from "../words.js";

export function showGallery() {
  const blank = (kind) => make("a", { class: "button small", href: `#${kind}` }, icon(kind), say(`kind.${kind}`));
  byId("blanks").replaceChildren(make("span", { class: "help" }, say("blanks")), ...Object.keys(forms).map(blank));
  const audiences = [...new Set(starters().map(({ audience }) => audience))];
  const section = (audience) => {
    const cards = starters().filter((each) => each.audience === audience);
    return make("section", {}, make("h3", {}, say(`audience.${audience}`)), make("ul", {}, cards.map(card)));
  };
  byId("audiences").replaceChildren(...audiences.map(section));
}

/** Pictures still on their way would hold the browser's few connections, ahead of the first preview. */
export function clearGallery() {
  for (const picture of byId("audiences").querySelectorAll("img")) picture.removeAttribute("src");
}

function card({ id, kind, name, about }) {
  const picture = make("img", { alt: "", loading: "lazy", src: `studio/starters/${language}/${id}.webp` });
  picture.addEventListener("load", () => picture.classList.add("drawn"));
  const parts = [make("span", { class: "easel" }, picture), make("strong", {}, name), make("small", {}, about)];
  return make("li", {}, make("a", { class: `card ${kind}`, href: `#start/${id}` }, parts));
}
