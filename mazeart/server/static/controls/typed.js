// Controls that take text or a number. The service judges what is typed, so every interface words errors alike.

import { make, showValue } from "../dom.js";
import { single } from "../settings.js";
import { say } from "../words.js";

const digits = (text) => text.normalize("NFKC").trim();
export const withUnit = (text) => (/^[\d.]+$/.test(digits(text)) ? `${digits(text)}mm` : text);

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
    field.set(field.isList ? parts.filter(Boolean) : parts[0]);
  });
  return { element, show: (value) => showValue(element, field.isList ? value.join(isText ? "," : ", ") : value) };
}

export function lines(field) {
  const element = make("textarea", {
    ...field.attributes,
    rows: 2,
    spellcheck: "false",
    placeholder: field.words.example,
  });
  whenTyped(element, () =>
    field.set(
      element.value
        .split("\n")
        .map((line) => line.trim())
        .filter(Boolean),
    ),
  );
  return { element, show: (value) => showValue(element, value.join("\n")) };
}

export function numberBox(field) {
  const { minimum, exclusiveMinimum, maximum, type } = field.schema;
  const bounds = { min: minimum ?? exclusiveMinimum, max: maximum, step: type === "integer" ? 1 : "any" };
  return textBox({ ...field, attributes: { ...field.attributes, ...bounds, type: "number" } });
}

/** Across and down. Either alone is sent as one number. */
export function sizeBoxes(field) {
  const boxes = ["across", "down"].map((side) => {
    const box = make("input", { type: "number", min: 1, placeholder: say(side), "aria-label": say(side) });
    return whenTyped(box, () =>
      field.set(
        boxes
          .map((each) => each.value)
          .filter(Boolean)
          .join("x"),
      ),
    );
  });
  const element = make("div", { class: "row" }, boxes[0], make("span", { "aria-hidden": "true" }, "×"), boxes[1]);
  const show = (value = "") => {
    if (boxes.includes(document.activeElement)) return;
    boxes.forEach((box, side) => (box.value = digits(value).split(/[x×]/i)[side] ?? ""));
  };
  return { element, isGroup: true, show };
}

/** A share from 0 to 1. Where having no value differs from 0, a button goes back to that. */
export function slider(field) {
  const oninput = () => field.set(range.value);
  const range = make("input", { ...field.attributes, type: "range", min: 0, max: 1, step: 0.05, oninput });
  const reading = make("span", { class: "reading", "aria-hidden": "true" });
  const unset = make(
    "button",
    { type: "button", class: "small", onclick: () => (field.set(""), range.focus()) },
    field.words.unset,
  );
  const show = (value) => {
    range.value = value ?? 0.5;
    range.ariaValueText = reading.textContent = value === undefined ? field.words.unset : `${Math.round(value * 100)}%`;
    range.classList.toggle("unset", value === undefined);
    unset.hidden = !field.isOptional || value === undefined;
  };
  return { element: make("div", { class: "row" }, range, reading, unset), show };
}
