// What stands beside the picture: its figures, the game's length, its notes, and the pages to turn to.

import { byId, make } from "../dom.js";
import { icon } from "../icons.js";
import { unknownNote } from "../tables/pictures.js";
import { say } from "../words.js";
import { worded } from "./problems.js";

export function showCaption(preview) {
  const facts = Object.entries(preview.facts).map(([name, value]) => fact(name, value));
  if (preview.pages > 1 && !preview.facts.levels) {
    facts.push(fact(preview.opening === "whole" ? "sheets" : "pages", preview.pages));
  }
  if (preview.page_mm) facts.push(fact("mm", preview.page_mm.map(Math.round)));
  // A screen reader would say the same figures again.
  if (byId("facts").textContent !== facts.join(" · ")) byId("facts").textContent = facts.join(" · ");
  byId("picture").alt = say("pictureOf", { kind: say(`kind.${preview.project.kind}`), facts: facts.join(", ") });
  const { unknown } = preview.order;
  const notes = [...(unknown.length ? [[unknownNote(unknown)]] : []), ...preview.notes];
  byId("notes").replaceChildren(...notes.map((note) => make("li", {}, worded(note))));
  showGame(preview);
  showPages(preview);
}

export function clearCaption() {
  for (const id of ["facts", "notes"]) byId(id).replaceChildren();
  byId("game").hidden = byId("pager").hidden = true;
}

function fact(name, value) {
  return say(`fact.${name}`, Array.isArray(value) ? { across: value[0], down: value[1] } : { count: value });
}

function showGame({ game }) {
  byId("game").hidden = !game;
  if (!game) return;
  const { minutes, players, turns } = game;
  const [unit, amount] =
    minutes < 0.95 ? ["seconds", minutes * 60] : minutes < 600 ? ["minutes", minutes] : ["hours", minutes / 60];
  const details = [say("players", { count: players }), say("turns", { count: Math.round(turns) })];
  byId("game").replaceChildren(
    make("strong", {}, icon("clock"), say(unit, { count: Math.max(1, Math.round(amount)) })),
    make("span", {}, details.join(" · ")),
  );
}

function showPages({ page, pages, opening, facts }) {
  const first = opening ? 0 : 1;
  const name = (number) =>
    number ? say(facts.levels ? "levelOf" : "pageOf", { number, pages }) : say(`opening.${opening}`);
  const numbers = Array.from({ length: pages - first + 1 }, (_, place) => first + place);
  byId("pager").hidden = numbers.length === 1;
  byId("page").replaceChildren(...numbers.map((value) => make("option", { value }, name(value))));
  byId("page").value = page;
  byId("previous").ariaDisabled = page === first;
  byId("next").ariaDisabled = page === pages;
}

export function whenPageTurned(listener) {
  const menu = byId("page");
  const turn = (by) => {
    if (!menu.options[menu.selectedIndex + by]) return;
    menu.selectedIndex += by;
    listener(Number(menu.value));
  };
  menu.addEventListener("change", () => turn(0));
  byId("previous").addEventListener("click", () => turn(-1));
  byId("next").addEventListener("click", () => turn(1));
}
