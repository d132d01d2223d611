// Making elements. Text only ever goes in as text.

export const byId = (id) => document.getElementById(id);

/** Keys that start with "on" are listeners, and the others are attributes. Empty values are skipped. */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat().filter(Boolean));
  return element;
}

/** Leaves a field alone while it is being typed in. */
export function showValue(input, value) {
  if (document.activeElement !== input) input.value = value ?? "";
}

let toastTimer;

export function toast(text) {
  byId("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => byId("toast").replaceChildren(), 3500 + 30 * text.length);
}
