// The control of an option that takes a table: the table, and the ways to fill it.

import { chips } from "../controls/choices.js";
import { wordsBesideFiles } from "../controls/files.js";
import { make, menuEntries } from "../dom.js";
import { report } from "../editor/problems.js";
import { icon } from "../icons.js";
import { single } from "../project/rules.js";
import { isInUse, tableFile } from "../project/tables.js";
import { PICTURES, readFiles } from "../project/uploads.js";
import { endingsOf, giveFiles, uploadButton } from "../uploading.js";
import { columnName, optionWords, say } from "../words.js";
import { addPictures, readAgain, sourceOf } from "./filling.js";
import { tableGrid } from "./grid.js";
import { drawingButton, unknownNotice } from "./pictures.js";

const button = (text, onclick, picture) =>
  make("button", { type: "button", class: "small", onclick }, picture && icon(picture), text);

export function tableControl(field) {
  const { project, name, schema } = field;
  const { picture, takes_drawings: takesDrawings, is_needed: isNeeded } = project.form.tables[name];
  const grid = tableGrid(field);
  const begin = () => project.edit((draft) => draft.table(name));
  const end = () => field.set(field.isList ? field.get().filter((each) => each !== tableFile(name)) : "");
  const beginTyping = () => {
    begin();
    grid.focus();
  };
  const others = otherValues(field, begin);
  const accept = [...endingsOf(name, schema), ...PICTURES].join();
  const addPicture = async (files) => addPictures(project, name, await readFiles(files), grid.currentRow());
  const [columns, encoding, notice] = [columnMenu(field), encodingMenu(field), unknownNotice(field)];
  const typing = !others?.offersTable && button(say("typeTable"), beginTyping, "pencil");
  const opening = uploadButton(say("openTable"), { name: `${name}-file`, accept, multiple: true }, (files) =>
    giveFiles(project, name, files),
  );
  const pictures = { name: `${name}-picture-file`, accept: PICTURES.join(), multiple: true };
  const whileInUse = [
    takesDrawings && drawingButton(field, grid.currentRow),
    picture && uploadButton(say("addPicture"), pictures, addPicture),
    columns.element,
    button(say("clearTable"), () => project.edit((draft) => (draft.table(name).rows = []))),
    !isNeeded && !others?.offersTable && button(say("leaveTable"), end),
  ].filter(Boolean);
  const own = make(
    "div",
    { class: "stack" },
    grid.element,
    notice.element,
    make("p", { class: "help" }, say(`tableHelp.${name}`)),
  );
  const buttons = make("div", { class: "row wrap" }, typing, opening, whileInUse);

  function show(value) {
    const isOn = isInUse(project.work, name);
    others?.show(value);
    // "None" above a table in use would be untrue.
    if (others && !others.offersTable) others.element.hidden = isOn && [value].flat().length === 1;
    for (const each of [own, ...whileInUse]) each.hidden = !isOn;
    if (typing) typing.hidden = isOn;
    if (isOn) for (const part of [grid, columns, notice]) part.show();
  }

  const element = make("div", { class: "stack" }, others?.element, own, buttons, encoding);
  return { element, isGroup: true, isTyped: true, isWhole: !others, show };
}

/** The control for what the option takes besides a table, if anything. */
function otherValues(field, begin) {
  const { schema, name } = field;
  if (schema["x-mazeart"].metavar === "FILE") return undefined;
  if (field.isOptional || field.isList) return wordsBesideFiles(field);
  const [usual, ...rest] = single(schema).examples;
  const set = (value) => (value === tableFile(name) ? begin() : field.set(value));
  return { ...chips({ ...field, set }, [usual, tableFile(name), ...rest]), offersTable: true };
}

function columnMenu({ project, name }) {
  const element = make("select", { class: "small", "aria-label": say("addColumn") });
  element.addEventListener("change", () => project.edit((draft) => draft.table(name).columns.push(element.value)));
  const show = () => {
    const { columns, more } = project.form.tables[name];
    const own = project.work.tables[name]?.columns ?? columns;
    const lacking = [...columns, ...more].filter((column) => !own.includes(column));
    const entries = lacking.map((value) => make("option", { value }, columnName(value)));
    element.replaceChildren(make("option", { value: "" }, say("addColumn")), ...entries);
    element.hidden = !lacking.length;
  };
  return { element, show };
}

/** Offered once a text file has been opened. The table itself always travels as UTF-8. */
function encodingMenu({ project, name }) {
  const { choices, label } = optionWords(project, "encoding");
  const entries = Object.entries({ "": say("automatic"), ...choices });
  const menu = make("select", { class: "small", name: `${name}-encoding`, "aria-label": label }, menuEntries(entries));
  menu.addEventListener("change", () => readAgain(project, name, menu.value).catch(report));
  const element = make("label", { class: "row help" }, say("garbled"), menu);
  const show = () => {
    element.hidden = !sourceOf(project, name);
    menu.value = sourceOf(project, name)?.encoding ?? "";
  };
  project.addEventListener("source", show);
  show();
  return element;
}
