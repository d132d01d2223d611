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

export function shape(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** A menu's entries, from pairs of a value and its text. */
export const menuEntries = (pairs) => pairs.map(([value, text]) => make("option", { value }, text));

/** With Shift it begins a new line. Safari ends a Japanese conversion with a key of code 229. */
export const isEnter = (event) =>
  event.key === "Enter" && !event.shiftKey && !event.isComposing && event.keyCode !== 229;

/** Leaves a field alone while it is being typed in. */
export function showValue(input, value) {
  if (document.activeElement !== input) input.value = value ?? "";
}

let toastTimer;

/** An `action` is { text, onclick }, and stays long enough to be reached. */
export function toast(text, action) {
  const clear = () => byId("toast").replaceChildren();
  const onclick = () => {
    clear();
    action.onclick();
  };
  const button = action && make("button", { type: "button", onclick }, action.text);
  byId("toast").replaceChildren(text, ...(button ? [button] : []));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(clear, (action ? 12_000 : 3500) + 30 * text.length);
}

export function saveFile(blob, name) {
  const href = URL.createObjectURL(blob);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
