// Controls that take files.

import { make } from "../dom.js";
import { icon } from "../icons.js";
import { single } from "../project/rules.js";
import { isFileName, namesInUse } from "../project/uploads.js";
import { endingsOf, giveFiles, uploadButton } from "../uploading.js";
import { say } from "../words.js";
import { menu } from "./choices.js";
import { textBox } from "./typed.js";

export const isFileOf = ({ project }, value) => Object.hasOwn(project.work.files, value) || isFileName(value);

export function fileTag(name, onRemove) {
  // The second click of a double one would land on the next tag.
  const onclick = ({ detail }) => detail > 1 || onRemove();
  const attributes = { type: "button", class: "file", "aria-label": say("remove", { name }), onclick };
  return make("button", attributes, make("span", {}, name), icon("close"));
}

export function upload(field) {
  const { name, isList, words, project, schema } = field;
  const endings = endingsOf(name, schema);
  // A theme may come with the pictures and fonts that it names, so it takes any files, and several.
  const namesOthers = endings.includes(".toml");
  const attributes = { name: `${name}-file`, accept: !namesOthers && endings.join(), multiple: isList || namesOthers };
  const button = uploadButton(words.upload ?? say("chooseFile"), attributes, (files) =>
    giveFiles(project, name, files),
  );
  const chosen = make("span", { class: "files" });
  const remove = (file) => {
    project.edit((draft) => {
      draft.set(name, isList ? field.get().filter((each) => each !== file) : "");
      if (!namesInUse(draft).has(file)) draft.removeFile(file);
    });
    button.control.focus();
  };
  const show = (value) => {
    const files = [value ?? []].flat().filter((each) => isFileOf(field, each));
    chosen.replaceChildren(...files.map((file) => fileTag(file, () => remove(file))));
  };
  return { element: make("div", { class: "row wrap" }, button, chosen), isGroup: true, isWhole: true, show };
}

/** The words of an option that takes words or a file. A list keeps its files beside them. */
export function wordsBesideFiles(field) {
  const files = () => field.get().filter((each) => isFileOf(field, each));
  // Commas are for the service to judge.
  const whole = (text) => (field.isList ? [text, ...files()].filter(Boolean) : text);
  const own = {
    ...field,
    isList: false,
    isOptional: true,
    attributes: { ...field.attributes, "aria-label": field.words.label },
    set: (text) => field.set(whole(text)),
    type: (text) => field.type(whole(text)),
  };
  const isNamed = field.project.form.named.includes(field.name);
  const { element, show } = isNamed ? menu(own, single(field.schema).examples, true) : textBox(own);
  const words = (value) => [value ?? ""].flat().filter((each) => !isFileOf(field, each));
  return { element, show: (value) => show(words(value).join(",")) };
}

export function typedOrUploaded(field) {
  const parts = [wordsBesideFiles(field), upload(field)];
  const element = make(
    "div",
    { class: "stack" },
    parts.map((part) => part.element),
  );
  return { element, isGroup: true, isTyped: true, show: (value) => parts.map((part) => part.show(value)) };
}
