// Controls that offer a fixed set of values. Each takes a field (see editor/fields.js) and gives { element, show(value) }.

import { make, menuEntries, showValue } from "../dom.js";
import { say } from "../words.js";
import { textBox } from "./typed.js";

const OTHER = "…";

/** A radio button, or a check box where the option is a list. An empty value stands for none. */
export function choice(field, value, ...content) {
  const toggled = ({ target }) => {
    if (!field.isList) return field.set(value);
    const others = field.get().filter((each) => each !== value);
    field.set(target.checked ? [...others, value] : others);
  };
  const input = make("input", {
    type: field.isList ? "checkbox" : "radio",
    name: field.name,
    value,
    onchange: toggled,
  });
  return make("label", { class: "choice" }, input, make("span", {}, ...content));
}

export function tick(element, value) {
  const chosen = [value ?? ""].flat().map(String);
  for (const input of element.querySelectorAll(".choice input")) input.checked = chosen.includes(input.value);
}

export function chips(field, values) {
  const unset = field.isOptional && choice(field, "", field.words.unset);
  const element = make(
    "div",
    { class: "chips" },
    unset,
    values.map((value) => choice(field, value, field.words.choice(value))),
  );
  return { element, isGroup: true, show: (value) => tick(element, value) };
}

/** With `isOpen`, a last entry lets any other value be typed. */
export function menu(field, values, isOpen = false) {
  const entries = values.map((value) => [value, field.words.choice(value)]);
  if (field.isOptional) entries.unshift(["", field.words.unset]);
  if (isOpen) entries.push([OTHER, say("other")]);
  const select = make("select", field.attributes, menuEntries(entries));
  const named = { "aria-label": `${field.words.label}: ${say("other")}`, placeholder: field.words.example };
  const box = textBox({ ...field, attributes: named }).element;
  select.addEventListener("change", () => {
    box.hidden = select.value !== OTHER;
    field.set(box.hidden ? select.value : box.value.trim());
  });
  const show = (value = "") => {
    const isTyping = select.value === OTHER && [select, box].includes(document.activeElement);
    box.hidden = !isTyping && entries.some(([each]) => each === value);
    select.value = box.hidden ? value : OTHER;
    if (!box.hidden && !isTyping) showValue(box, value);
  };
  return { element: make("div", { class: "row" }, select, box), show };
}

export function toggle(field, valueWhenOn = true) {
  const onchange = () => field.set(element.checked && valueWhenOn);
  const element = make("input", { ...field.attributes, type: "checkbox", role: "switch", onchange });
  return { element, isSwitch: true, show: (value) => (element.checked = Boolean(value)) };
}
