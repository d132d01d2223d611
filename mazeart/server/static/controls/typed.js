// Controls that take text or a number. The service judges what is typed, so every interface words errors alike.

import { make, showValue } from "../dom.js";
import { single } from "../project/rules.js";
import { say } from "../words.js";

const digits = (text) => text.normalize("NFKC").trim();
// Their rules are stated in inches.
const INCH_PRINTERS = ["kdp", "gamecrafter"];

/** Half-typed Japanese is not a value yet. */
export function whenTyped(input, listener) {
  input.addEventListener("input", (event) => event.isComposing || listener());
  input.addEventListener("compositionend", () => listener());
  return input;
}

function placeholder({ words, isOptional, schema, isList }) {
  return words.example ?? (isOptional || isList ? words.unset : String(schema.default));
}

export function textBox(field, tidy = (text) => text) {
  const element = make("input", { placeholder: placeholder(field), ...field.attributes });
  // A comma in free text may be punctuation, which is for the service to judge.
  const isText = "maxLength" in single(field.schema);
  whenTyped(element, () => {
    const typed = field.isList && !isText ? element.value.split(/[,、，]/) : [element.value];
    const parts = typed.map((part) => tidy(part.trim()));
    field.type(field.isList ? parts.filter(Boolean) : parts[0]);
  });
  return { element, show: (value) => showValue(element, field.isList ? value.join(isText ? "," : ", ") : value) };
}

/** A number and its unit. A unit that is typed counts before the menu's. */
export function lengthBox(field) {
  const units = ["mm", "in"].map((value) => make("option", { value }, say(`unit.${value}`)));
  const unit = make("select", { class: "unit", "aria-label": say("unitOf", { name: field.words.label }) }, units);
  const box = textBox(field, (text) => (/^[\d.]+$/.test(digits(text)) ? digits(text) + unit.value : text));
  unit.addEventListener("change", () => box.element.dispatchEvent(new Event("input")));
  const isForPrinter = field.schema["x-mazeart"].group === "Print production";
  const show = (value) => {
    const usual = isForPrinter && INCH_PRINTERS.includes(field.project.work.options.printer) ? "in" : "mm";
    const own = [value ?? []].flat()[0]?.match(/(mm|in)$/)?.[0];
    if (own || !element.contains(document.activeElement)) unit.value = own ?? usual;
    const bare = (each) => (each?.endsWith(unit.value) ? each.slice(0, -2) : each);
    box.show(field.isList ? value.map(bare) : bare(value));
  };
  const element = make("div", { class: "row" }, box.element, unit);
  return { element, show };
}

function textArea(field, rows) {
  return make("textarea", { ...field.attributes, rows, placeholder: field.words.example });
}

export function paragraphs(field) {
  const element = textArea(field, 4);
  whenTyped(element, () => field.type(element.value.trim()));
  return { element, show: (value) => showValue(element, value) };
}

export function lines(field) {
  const element = Object.assign(textArea(field, 2), { spellcheck: false });
  const typed = () => element.value.split("\n").map((line) => line.trim());
  whenTyped(element, () => field.type(typed().filter(Boolean)));
  return { element, isWhole: true, show: (value) => showValue(element, value.join("\n")) };
}

/** A box of the type "number" would hide from us whatever is not one, such as 3-5. The arrow keys still step. */
export function numberBox(field) {
  const { minimum = 0, maximum = Number.POSITIVE_INFINITY, type } = field.schema;
  const inputmode = type === "integer" ? "numeric" : "decimal";
  const box = textBox({ ...field, attributes: { ...field.attributes, inputmode } }, digits);
  box.element.addEventListener("keydown", (event) => {
    const next = Number(digits(box.element.value)) + { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (Number.isNaN(next) || event.isComposing) return;
    event.preventDefault();
    box.element.value = Math.max(minimum, Math.min(maximum, next));
    field.type(box.element.value);
  });
  return { ...box, isNarrow: true };
}

/** Across and down. Either alone stands for both. */
export function sizeBoxes(field) {
  const typed = () => {
    const [across, down] = boxes.map((box) => digits(box.value));
    field.type(down ? `${across || down}x${down}` : across);
  };
  const boxes = ["across", "down"].map((side) =>
    whenTyped(make("input", { inputmode: "numeric", placeholder: say(side), "aria-label": say(side) }), typed),
  );
  const element = make("div", { class: "row" }, boxes[0], make("span", { "aria-hidden": "true" }, "×"), boxes[1]);
  const show = (value = "") => {
    if (boxes.includes(document.activeElement)) return;
    for (const [side, box] of boxes.entries()) box.value = digits(value).split(/[x×]/i)[side] ?? "";
  };
  return { element, isGroup: true, show };
}

/** A share from 0 to 1. Where having no value differs from 0, a button goes back to that. */
export function slider(field) {
  const oninput = () => field.type(range.value);
  const range = make("input", { ...field.attributes, type: "range", min: 0, max: 1, step: 0.05, oninput });
  const reading = make("span", { class: "reading", "aria-hidden": "true" });
  const onclick = () => {
    field.set("");
    range.focus();
  };
  const unset = make("button", { type: "button", class: "small", onclick }, field.words.unset);
  const show = (value) => {
    range.value = value ?? 0.5;
    range.ariaValueText = reading.textContent = value === undefined ? field.words.unset : `${Math.round(value * 100)}%`;
    range.classList.toggle("unset", value === undefined);
    unset.hidden = !field.isOptional || value === undefined;
  };
  return { element: make("div", { class: "row" }, range, reading, unset), show };
}
