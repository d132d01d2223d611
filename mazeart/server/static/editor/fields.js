// An option's label, help and control, chosen by its schema: a new option gets them with no change here.

import { chips, menu, toggle } from "../controls/choices.js";
import { typedOrUploaded, upload } from "../controls/files.js";
import { gallery } from "../controls/gallery.js";
import { lengthBox, lines, numberBox, paragraphs, sizeBoxes, slider, textBox } from "../controls/typed.js";
import { make } from "../dom.js";
import { single } from "../project/rules.js";
import { tableControl } from "../tables/control.js";
import { optionWords, say } from "../words.js";

// Lists that commas do not part.
const UNSPLIT = ["decoys"];
const MOST_CHIPS = 6;
const LONGEST_LINE = 500;

function controlFor(field) {
  const { name, schema, isList, project } = field;
  const { type, enum: choices, examples = [], minimum, maximum, maxLength } = single(schema);
  const { metavar } = schema["x-mazeart"];
  const { pictured, tables } = project.form;
  if (tables[name]) return tableControl(field);
  if (pictured[name]) return gallery(field, pictured[name]);
  if (field.takesFile) return /^(FILE|PROFILE)(\.\w+)?$/.test(metavar) ? upload(field) : typedOrUploaded(field);
  if (type === "boolean") return toggle(field);
  if (metavar.startsWith("OUT.")) return toggle(field, examples[0]);
  if (metavar.includes("=")) return lines(field);
  if (metavar === "LENGTH") return lengthBox(field);
  if (choices) return (isList || choices.length <= MOST_CHIPS ? chips : menu)(field, choices.map(String));
  if (maxLength > LONGEST_LINE) return paragraphs(field);
  if (isList || !project.form.named.includes(name)) {
    if (metavar === "WxH" && !isList) return sizeBoxes(field);
    if (isList || (type !== "integer" && type !== "number")) return textBox(field);
    if (type === "number" && minimum === 0 && maximum === 1) return slider(field);
    if (type === "number" || !(maximum - minimum < MOST_CHIPS || name === "age")) return numberBox(field);
    const numbers = Array.from({ length: maximum - minimum + 1 }, (_, step) => String(minimum + step));
    return chips(field, numbers);
  }
  return menu(field, examples.map(String), true);
}

/** What a control is given: the option, its words, and the way to read and to change it. */
export function describe(project, name) {
  const schema = project.schemas[name];
  const id = `option-${name}`;
  return {
    ...{ project, kind: project.kind, name, schema, words: optionWords(project, name) },
    isList: schema.type === "array",
    isOptional: schema.default === undefined,
    takesFile: Boolean(single(schema)["x-file"]),
    attributes: { id, name, "aria-describedby": `${id}-help` },
    get: () => project.shown(name),
    set: (value) => project.set(name, value),
    /** For keystrokes and drags, which are undone together. */
    type: (value) => project.set(name, value, { merge: name }),
  };
}

export function fieldFor(project, name) {
  const field = describe(project, name);
  const { words, isList, attributes, schema } = field;
  const control = controlFor(field);
  const mixes = isList && project.kind === "book" && !control.isWhole && !UNSPLIT.includes(name) && !words.isUnmixed;
  const mixing = mixes && say(control.isGroup && !control.isTyped ? "pickSeveral" : "typeSeveral");
  const help = make(
    "p",
    { class: "help", id: `${attributes.id}-help` },
    [words.help, mixing].filter(Boolean).join(" "),
  );
  const element = control.isGroup
    ? make("fieldset", { "aria-describedby": help.id }, make("legend", {}, words.label), help, control.element)
    : make("div", {}, make("label", { for: attributes.id }, words.label), help, control.element);
  element.className = `field${control.isSwitch ? " switch" : ""}${control.isNarrow ? " narrow" : ""}`;
  Object.assign(element.dataset, { option: name, name: words.label });
  const show = () => {
    element.hidden = !project.applies(name);
    control.show(project.shown(name));
  };
  return { name, element, show, group: schema["x-mazeart"].group };
}
