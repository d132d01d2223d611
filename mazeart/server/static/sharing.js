// The dialog with the link and the command.

import { commandFor, usualShell } from "./command.js";
import { byId } from "./dom.js";
import { optionsFor, saveFile } from "./downloads.js";
import { linkTo } from "./link.js";
import { TABLE_FILE } from "./settings.js";
import { listed, say } from "./words.js";

export function share(preview) {
  const { settings } = preview;
  const format = byId("format").value;
  const files = Object.keys(preview.files);
  const uploaded = files.filter((name) => name !== TABLE_FILE);
  const naming = (key, names) => (names.length ? say(key, { names: listed(names) }) : "");
  byId("link").value = linkTo(settings);
  byId("link-help").textContent = `${say("linkHelp")} ${naming("linkLacks", uploaded)}`;
  byId("command").value = commandFor(settings.kind, optionsFor(preview, format), format);
  byId("command-help").textContent = `${say(`commandHelp.${usualShell()}`)} ${naming("commandNeeds", files)}`;
  byId("save-table").hidden = !files.includes(TABLE_FILE);
  byId("save-table").onclick = () => saveFile(new Blob([settings.csv()], { type: "text/csv" }), TABLE_FILE);
  byId("copied").textContent = "";
  byId("sharing").showModal();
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
byId("sharing").addEventListener("click", ({ target, clientX: x, clientY: y }) => {
  const { left, right, top, bottom } = target.getBoundingClientRect();
  if (target.open && (x < left || x > right || y < top || y > bottom)) target.close();
});
