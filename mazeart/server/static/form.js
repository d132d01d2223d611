// The form, built from the options' schemas: a new option gets its control with no change here.

import { chips, menu, toggle } from "./controls/choices.js";
import { events } from "./controls/events.js";
import { typedOrUploaded, upload } from "./controls/files.js";
import { gallery } from "./controls/gallery.js";
import { lines, numberBox, sizeBoxes, slider, textBox, withUnit } from "./controls/typed.js";
import { byId, make } from "./dom.js";
import { single } from "./settings.js";
import { groupName, optionWords, say } from "./words.js";

// Among the common options these lead, and the seed comes last.
const LEADING =
  "theme count per_page rooms corridor difficulty layout events squares minutes shape grid style size".split(" ");
const LAST_GROUPS = ["Page", "Print production", "General"];
// Lists that commas do not part.
const UNSPLIT = ["set", "decoys"];
const MOST_CHIPS = 6;

const traits = (schema) => schema["x-mazeart"];

function controlFor(field) {
  const { name, schema, isList, settings } = field;
  const { type, enum: choices, examples = [], minimum, maximum } = single(schema);
  const { metavar, group } = traits(schema);
  const pictured = settings.form.pictured[name];
  if (name === "events") return events(field);
  if (pictured) return gallery(field, pictured);
  if (field.takesFile) return group === "Puzzle" ? typedOrUploaded(field, examples) : upload(field);
  if (type === "boolean") return toggle(field);
  if (metavar.startsWith("OUT.")) return toggle(field, examples[0]);
  if (metavar === "KEY=VALUE") return lines(field);
  if (metavar === "LENGTH") return textBox(field, withUnit);
  if (choices) return (isList || choices.length <= MOST_CHIPS ? chips : menu)(field, choices.map(String));
  if (isList || name === "seed") return textBox(field);
  if (metavar === "WxH") return sizeBoxes(field);
  if (type === "number" && minimum === 0 && maximum === 1) return slider(field);
  if (type === "integer" && maximum - minimum < MOST_CHIPS) {
    return chips(
      field,
      Array.from({ length: maximum - minimum + 1 }, (_, step) => String(minimum + step)),
    );
  }
  if (type === "integer" || type === "number") return numberBox(field);
  return examples.length ? menu(field, examples.map(String), true) : textBox(field);
}

function fieldFor(settings, name) {
  const schema = settings.options[name];
  const words = optionWords(settings, name);
  const id = `option-${name}`;
  const isList = schema.type === "array";
  const control = controlFor({
    ...{ settings, kind: settings.kind, name, schema, words, isList },
    isOptional: schema.default === undefined,
    takesFile: Boolean(single(schema)["x-file"]),
    attributes: { id, name, "aria-describedby": `${id}-help` },
    get: () => settings.shown(name),
    set: (value) => settings.set(name, value),
  });
  const mixing = isList && !UNSPLIT.includes(name) && say(control.isGroup && !control.isTyped ? "pickSeveral" : "typeSeveral");
  const help = make("p", { class: "help", id: `${id}-help` }, [words.help, mixing].filter(Boolean).join(" "));
  const element = control.isGroup
    ? make("fieldset", { "aria-describedby": help.id }, make("legend", {}, words.label), help, control.element)
    : make("div", {}, make("label", { for: id }, words.label), help, control.element);
  const isNarrow = control.element.type === "number";
  element.className = `field${control.isSwitch ? " switch" : ""}${isNarrow ? " narrow" : ""}`;
  element.dataset.option = name;
  const show = () => {
    element.hidden = !settings.applies(name);
    control.show(settings.shown(name));
  };
  return { name, element, show, ...traits(schema) };
}

function fold(group, fields, settings) {
  const count = make("span", { class: "count" });
  const summary = make("summary", {}, groupName(group), count);
  const element = make(
    "details",
    { "data-group": group },
    summary,
    make(
      "div",
      { class: "fields" },
      fields.map((each) => each.element),
    ),
  );
  const show = () => {
    // The studio sets the language by itself.
    const changed = fields.filter(({ name }) => name !== "lang" && name in settings.chosen()).length;
    count.textContent = changed ? say("changed", { count: changed }) : "";
  };
  return { element, show };
}

/** Fills the form, and gives the function that brings it up to date with the settings. */
export function buildForm(settings, onReset) {
  const form = byId("form");
  const open =
    form.dataset.kind === settings.kind ? [...form.querySelectorAll("[open]")].map((each) => each.dataset.group) : [];
  const fields = Object.keys(settings.options).map((name) => fieldFor(settings, name));
  const rank = ({ name }) => (LEADING.includes(name) ? LEADING.indexOf(name) : LEADING.length + (name === "seed"));
  const common = fields.filter((each) => each.common).sort((first, second) => rank(first) - rank(second));
  const rest = fields.filter((each) => !each.common);
  const groups = [...new Set(rest.map((each) => each.group))].sort(
    (a, b) => LAST_GROUPS.indexOf(a) - LAST_GROUPS.indexOf(b),
  );
  const folds = groups.map((group) =>
    fold(
      group,
      rest.filter((each) => each.group === group),
      settings,
    ),
  );
  for (const { element } of folds) element.open = open.includes(element.dataset.group);
  form.dataset.kind = settings.kind;
  form.replaceChildren(
    make(
      "div",
      { class: "intro" },
      make("h2", {}, say(`heading.${settings.kind}`)),
      make("p", {}, say(`about.${settings.kind}`)),
    ),
    make(
      "div",
      { class: "fields" },
      common.map((each) => each.element),
    ),
    make("h2", { class: "more" }, say("more")),
    ...folds.map((each) => each.element),
    make("button", { type: "button", id: "reset", class: "small", onclick: onReset }, say("reset")),
  );
  const show = () => [...fields, ...folds].forEach((each) => each.show());
  show();
  return show;
}
