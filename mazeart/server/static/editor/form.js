// The form: a few controls first, the others folded by group, and a search through them all.

import { fileTag } from "../controls/files.js";
import { byId, make } from "../dom.js";
import { icon } from "../icons.js";
import { orderOf } from "../project/order.js";
import { addFiles, uploadButton } from "../uploading.js";
import { groupName, listed, optionWords, say } from "../words.js";
import { fieldFor } from "./fields.js";
import { askFor, goToOption } from "./problems.js";

const LAST_GROUPS = ["Look", "General", "Page", "Print production"];

const fieldList = (fields) =>
  make(
    "div",
    { class: "fields" },
    fields.map((each) => each.element),
  );

/** Fills the form, and gives the function that brings it up to date with the project. */
export function buildForm(project) {
  const form = byId("form");
  const open = [...form.querySelectorAll("[open]")].map((each) => each.dataset.group);
  const { kind, schemas, work } = project;
  // Lettering is offered among the shapes.
  const names = Object.keys(schemas).filter((name) => !(name === "text" && schemas.shape));
  const fields = names.map((name) => fieldFor(project, name));
  const leading = [...new Set(work.featured.length > 2 ? work.featured : [...work.featured, ...project.form.first])];
  const first = leading.flatMap((name) => fields.filter((each) => each.name === name));
  const rest = fields.filter((each) => !first.includes(each));
  const groups = [...new Set(rest.map((each) => each.group))];
  groups.sort((one, other) => LAST_GROUPS.indexOf(one) - LAST_GROUPS.indexOf(other));
  const folds = groups.map((group) =>
    fold(
      project,
      group,
      rest.filter((each) => each.group === group),
    ),
  );
  const parts = { notice: missingNotice(project), files: fileFold(project) };
  for (const { element } of [...folds, parts.files]) element.open = open.includes(element.dataset.group);
  const heading = [make("h2", {}, say(`heading.${kind}`)), make("p", {}, say(`about.${kind}`))];
  form.replaceChildren(
    make("div", { class: "intro" }, heading, parts.notice.element),
    fieldList(first),
    make("h2", { class: "more" }, say("more")),
    search(project, fields),
    ...[...folds, parts.files].map((each) => each.element),
    make("button", { type: "button", id: "reset", class: "small", onclick: () => reset(project) }, say("reset")),
  );
  const show = () => [...fields, ...folds, ...Object.values(parts)].map((each) => each.show());
  show();
  return show;
}

/** The tables and the uploads stay, since they took work to bring. */
function reset(project) {
  const isKept = ([name]) => name === "seed" || name === "lang" || project.form.tables[name]?.stays;
  project.edit((draft) => (draft.options = Object.fromEntries(Object.entries(draft.options).filter(isKept))));
}

function folded(group, title, ...content) {
  const count = make("span", { class: "count" });
  return [make("details", { "data-group": group }, make("summary", {}, title, count), content), count];
}

function fold(project, group, fields) {
  const [element, count] = folded(group, groupName(group), fieldList(fields));
  const show = () => {
    // The studio sets these two by itself.
    const isChanged = ({ name }) => !["lang", "seed"].includes(name) && name in project.work.options;
    const changed = fields.filter((each) => !each.element.hidden && isChanged(each)).length;
    count.textContent = changed ? say("changed", { count: changed }) : "";
    element.hidden = fields.every((each) => each.element.hidden);
  };
  return { element, show };
}

/** Every upload, such as the pictures that a theme names. */
function fileFold(project) {
  const tags = make("span", { class: "files" });
  const add = uploadButton(say("addFiles"), { name: "any-file", multiple: true }, (files) => addFiles(project, files));
  const content = [make("p", { class: "help" }, say("filesHelp")), make("div", { class: "row wrap" }, add, tags)];
  const [element, count] = folded("files", say("yourFiles"), make("div", { class: "stack" }, content));
  const show = () => {
    const names = Object.keys(project.work.files);
    count.textContent = names.length || "";
    tags.replaceChildren(...names.map((name) => fileTag(name, () => project.edit((draft) => draft.removeFile(name)))));
  };
  return { element, show };
}

function missingNotice(project) {
  const element = make("div", { class: "notice", role: "status" });
  let shown;
  const show = () => {
    const { missing } = orderOf(project);
    element.hidden = !missing.length;
    if (String(missing) === shown) return;
    shown = String(missing);
    const buttons = make(
      "div",
      { class: "row wrap" },
      missing.slice(0, 6).map((name) => askFor(project, name)),
    );
    element.replaceChildren(make("p", {}, say("missing", { names: listed(missing) })), buttons);
  };
  return { element, show };
}

/** Finds an option by its label, its help, its choices or its name. A hidden one leads to what it needs. */
function search(project, fields) {
  const plain = (text) => text.normalize("NFKC").toLowerCase();
  const found = make("div", { class: "found", "aria-live": "polite" });
  const input = make("input", { type: "search", placeholder: say("search"), "aria-label": say("search") });
  const go = (name) => {
    const { element } = fields.find((each) => each.name === name);
    if (element.hidden) return go(project.form.needs[name][0]);
    goToOption(name);
    element.querySelector("input:not([hidden]), select, textarea, button")?.focus();
    element.animate({ backgroundColor: ["#fbe3b8", "#fbe3b800"] }, 1500);
  };
  const button = ({ name, element }) => {
    const needed = element.hidden && optionWords(project, project.form.needs[name][0]).label;
    const help = needed ? say("needs", { name: needed }) : optionWords(project, name).help;
    const attributes = { type: "button", class: "answer", onclick: () => go(name) };
    return make("button", attributes, element.dataset.name, make("small", {}, help));
  };
  input.addEventListener("input", () => {
    const words = plain(input.value).split(/\s+/).filter(Boolean);
    const hasAll = (text) => words.length && words.every((word) => plain(text).includes(word));
    const byLabel = fields.filter(({ element }) => hasAll(element.dataset.name));
    const byAny = fields.filter(({ name, element }) => hasAll(`${name.replaceAll("_", "-")} ${element.textContent}`));
    const best = [...new Set([...byLabel, ...byAny])].slice(0, 6);
    found.replaceChildren(...(best.length || !words.length ? best.map(button) : [say("nothingFound")]));
  });
  return make("div", { class: "search" }, icon("search"), input, found);
}
