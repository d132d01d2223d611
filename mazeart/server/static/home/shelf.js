// The projects that this browser keeps: to open, rename, copy, save to a file and delete.

import { askText, askWhich } from "../dialogs.js";
import { byId, make, toast } from "../dom.js";
import { report } from "../editor/problems.js";
import { icon } from "../icons.js";
import { isKind, projectOf } from "../kinds.js";
import { saveProjectFile } from "../project/file.js";
import { addressOfSaved } from "../project/link.js";
import { nameOf } from "../project/names.js";
import { newId } from "../project/project.js";
import { list, load, put, remove } from "../project/store.js";
import { language, say } from "../words.js";

export async function showShelf() {
  const records = await list().catch(() => byId("warning").replaceChildren(make("p", {}, say("storage.blocked"))));
  const known = (records ?? []).filter(({ kind }) => isKind(kind));
  byId("shelf").hidden = !known.length;
  byId("projects").replaceChildren(...known.map(card));
}

function card(record) {
  const name = nameOf(record);
  const picture = record.picture ? make("img", { alt: "", class: "drawn", src: record.picture }) : icon(record.kind);
  const when = new Date(record.changed).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
  const parts = [make("span", { class: "easel" }, picture), make("strong", {}, name), make("small", {}, when)];
  const menu = { type: "button", "aria-label": say("projectMenu", { name }), onclick: () => offer(record.id, name) };
  const link = make("a", { class: `card ${record.kind}`, href: addressOfSaved(record) }, parts);
  return make("li", {}, link, make("button", menu, icon("more")));
}

function offer(id, name) {
  const onRecord = (action) => (typed) =>
    load(id)
      .then((record) => record && action(record, typed))
      .then(showShelf, refused);
  const rename = onRecord((record, typed) => put(changed(record, typed)));
  askWhich(name, [
    { text: say("rename"), run: () => askText(say("projectName"), name, say("rename"), rename) },
    { text: say("copy"), run: onRecord((record) => put({ ...changed(record, say("copyOf", { name })), id: newId() })) },
    {
      text: say("saveProject"),
      help: say("saveProjectHelp"),
      run: onRecord(({ kind, work }) => toast(say("saved", { name: saveProjectFile(projectOf(kind, work)) }))),
    },
    { text: say("delete"), run: onRecord(discard) },
  ]);
}

/** With a new stamp, so that a tab which has it open takes the change. */
const changed = (record, name) => ({ ...record, work: { ...record.work, name }, stamp: newId(), writer: "" });

async function discard(record) {
  await remove(record.id);
  const onclick = () => put(record).then(showShelf, refused);
  toast(say("deleted", { name: nameOf(record) }), { text: say("undo"), onclick });
}

function refused(error) {
  if (error instanceof DOMException)
    toast(say(error.name === "QuotaExceededError" ? "storage.full" : "storage.blocked"));
  else report(error);
}
