// Asking the user to choose, or to type a name.

import { byId, make } from "./dom.js";

const dialog = byId("asking");

export function closeDialogs() {
  for (const each of document.querySelectorAll("dialog[open]")) each.close();
}

export function ask(title, ...content) {
  byId("asking-title").textContent = title;
  byId("answers").replaceChildren(...content);
  dialog.showModal();
}

/** Each choice is { text, help, run }. */
export function askWhich(title, choices) {
  const buttons = choices.map(({ text, help, run }) => {
    const onclick = () => {
      dialog.close();
      run();
    };
    return make("button", { type: "button", class: "answer", onclick }, text, help && make("small", {}, help));
  });
  ask(title, ...buttons);
  buttons[0].focus();
}

export function askText(title, value, action, run) {
  const input = make("input", { value, maxlength: 80, "aria-label": title });
  const onsubmit = (event) => {
    event.preventDefault();
    dialog.close();
    run(input.value.trim());
  };
  ask(title, make("form", { class: "row", onsubmit }, input, make("button", { class: "primary" }, action)));
  input.focus();
  input.select();
}

// Pictures still on their way would hold the browser's few connections, ahead of the next preview.
dialog.addEventListener("close", () => {
  if (!dialog.open) for (const picture of dialog.querySelectorAll("img")) picture.removeAttribute("src");
});

for (const each of document.querySelectorAll("dialog")) {
  each.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = each.getBoundingClientRect();
    if (target === each && (x < left || x > right || y < top || y > bottom)) each.close();
  });
}
