// Controls that take files.

import { make } from "../dom.js";
import { icon } from "../icons.js";
import { showProblem } from "../problems.js";
import { isUploaded, keep, MAIN_FILE } from "../uploads.js";
import { say } from "../words.js";
import { menu } from "./choices.js";
import { textBox } from "./typed.js";

export const PICTURES = "image/png,image/jpeg,image/gif,image/webp,image/bmp,image/svg+xml,image/heic,.svgz,.heic,.heif";
export const TABLES = ".csv,.tsv,.txt,.xlsx,.xlsm,.ods";
// A theme may come with the pictures and fonts that it names, so it takes any files, and several.
const ACCEPTED = {
  ...{ shape: PICTURES, sheet: PICTURES, autotile: PICTURES, reveal: PICTURES },
  ...{ names: TABLES, follow: TABLES, quiz: `${TABLES},${PICTURES}`, front: ".pdf", back: ".pdf" },
};

/** A button that opens the file chooser and takes dropped files. `onKept` gets their names. */
export function uploadButton(text, attributes, onKept) {
  const take = (files) =>
    files.length &&
    keep([...files])
      .then(onKept)
      .catch(showProblem);
  const input = make("input", { type: "file", class: "unseen", ...attributes });
  input.addEventListener("change", () => {
    take(input.files);
    // So that the same file can be chosen again after an edit.
    input.value = "";
  });
  const ondragover = (event) => event.preventDefault();
  const ondrop = (event) => (event.preventDefault(), take(event.dataTransfer.files));
  return make("label", { class: "button small", ondragover, ondrop }, input, icon("upload"), text);
}

export function upload(field) {
  const { name, isList, words } = field;
  const attributes = { name: `${name}-file`, accept: ACCEPTED[name], multiple: isList || name in MAIN_FILE };
  const button = uploadButton(words.upload ?? say("chooseFile"), attributes, (names) => {
    const main = names.filter((each) => MAIN_FILE[name]?.test(each));
    if (isList) field.set([...new Set([...field.get(), ...(main.length ? main : names)])]);
    else field.set(main[0] ?? names[0]);
  });
  const chosen = make("span", { class: "files" });
  const remove = (file) => {
    field.set(isList ? field.get().filter((each) => each !== file) : "");
    button.control.focus();
  };
  const tag = (file) => {
    const attributes = { type: "button", class: "file", "aria-label": say("remove", { name: file }) };
    return make("button", { ...attributes, onclick: () => remove(file) }, make("span", {}, file), icon("close"));
  };
  const show = (value) => chosen.replaceChildren(...[value].flat().filter(isUploaded).map(tag));
  return { element: make("div", { class: "row wrap" }, button, chosen), isGroup: true, show };
}

/** For an option that takes words or a file. A list keeps both. */
export function typedOrUploaded(field, examples) {
  const files = () => field.get().filter(isUploaded);
  const own = {
    ...field,
    isList: false,
    isOptional: true,
    attributes: { ...field.attributes, "aria-label": field.words.label },
    // Commas are for the service to judge.
    set: (text) => field.set(field.isList ? [text, ...files()].filter(Boolean) : text),
  };
  const typed = examples.length ? menu(own, examples, true) : textBox(own);
  const uploaded = upload(field);
  const show = (value) => {
    const words = [value ?? ""].flat().filter((each) => !isUploaded(each));
    typed.show(words.join(","));
    uploaded.show(value);
  };
  return { element: make("div", { class: "stack" }, typed.element, uploaded.element), isGroup: true, isTyped: true, show };
}
