// The dialog with the link and the command.

import { byId, make, saveFile } from "../dom.js";
import { icon } from "../icons.js";
import { linkTo } from "../project/link.js";
import { csvOf, isInUse, tableFile } from "../project/tables.js";
import { listed, say } from "../words.js";
import { saveToFile } from "./bar.js";
import { commandFor, usualShell } from "./command.js";
import { outputOf } from "./downloads.js";

export function share(preview) {
  const { project } = preview;
  const { name, options } = outputOf(preview, byId("format").value);
  const files = Object.keys(preview.order.files);
  const uploaded = files.filter((each) => each in project.work.files);
  const naming = (key, names) => (names.length ? say(key, { names: listed(names) }) : "");
  byId("link").value = linkTo(project);
  byId("link-help").textContent = `${say("linkHelp")} ${naming("linkLacks", uploaded)}`;
  byId("command").value = commandFor(project.kind, options, name);
  byId("command-help").textContent = `${say(`commandHelp.${usualShell()}`)} ${naming("commandNeeds", files)}`;
  const tables = Object.entries(project.work.tables).filter(([option]) => isInUse(project.work, option));
  byId("saving").replaceChildren(saveButton(say("saveProject"), saveToFile), ...tables.map(tableButton));
  byId("copied").textContent = "";
  byId("sharing").showModal();
}

const saveButton = (text, onclick) => make("button", { type: "button", onclick }, icon("download"), text);

function tableButton([option, table]) {
  const name = tableFile(option);
  return saveButton(say("saveTable", { name }), () => saveFile(new Blob([csvOf(table)], { type: "text/csv" }), name));
}

async function copy(field) {
  field.select();
  // Only a secure page has the clipboard, and one served over a local network is not.
  const written = navigator.clipboard?.writeText(field.value) ?? Promise.reject();
  const isCopied = await written.then(
    () => true,
    () => document.execCommand("copy"),
  );
  byId("copied").textContent = say(isCopied ? "copied" : "copyByHand");
}

for (const id of ["link", "command"]) byId(`copy-${id}`).addEventListener("click", () => copy(byId(id)));
