// Above the editor: the project's name, whether it is saved, undo and redo, and its menu.

import { askWhich } from "../dialogs.js";
import { byId, make, showValue, toast } from "../dom.js";
import { projectOf } from "../kinds.js";
import { saveProjectFile } from "../project/file.js";
import { Keeper } from "../project/keeper.js";
import { addressOfSaved, linkTo } from "../project/link.js";
import { nameOf } from "../project/names.js";
import { putPicture } from "../project/store.js";
import { say } from "../words.js";
import { goToProject } from "./editor.js";
import { report } from "./problems.js";

const THUMBNAIL_PIXELS = 400;
const THUMBNAIL_PAUSE = 1500;

let project;
let keeper;
/** The work as it was last saved to a file, which is then safe whatever the browser keeps. */
let filed;
let thumbnail = {};

export function bindBar(chosen, stamp) {
  project = chosen;
  keeper = new Keeper(project, stamp, { onState: showKeeping, onCopied: () => toast(say("copiedApart")) });
}

export function releaseBar() {
  storePicture();
  keeper.stop();
  project = keeper = undefined;
  thumbnail = {};
  byId("warning").replaceChildren();
}

/** A project that was only looked at is not kept, until something is made of it. */
export function keepNow() {
  if (keeper.state === "new") keeper.save();
}

export function showBar() {
  document.title = `${nameOf(project)} · mazeart`;
  showValue(byId("name"), project.work.name);
  byId("name").placeholder = nameOf(project);
  byId("undo").ariaDisabled = !project.canUndo;
  byId("redo").ariaDisabled = !project.canRedo;
  showKeeping(keeper.state);
}

function showKeeping(state) {
  byId("keeping").dataset.state = state;
  // A save takes a moment, and a screen reader should not hear of each.
  const text = { new: "", saving: byId("keeping").textContent, saved: say("kept") }[state] ?? say("notKept");
  if (byId("keeping").textContent !== text) byId("keeping").textContent = text;
  // Where nothing can be kept, the address still holds all but the uploads.
  const address = new URL(keeper.isAtRisk ? linkTo(project) : addressOfSaved(project), location.href).href;
  if (state !== "new" && state !== "saving" && address !== location.href) history.replaceState(null, "", address);
  if (state === "saved") keepPicture(thumbnail.picture);
  const save = make("button", { type: "button", class: "small", onclick: saveToFile }, say("saveProject"));
  byId("warning").replaceChildren(...(keeper.isAtRisk ? [make("p", {}, say(`storage.${state}`)), save] : []));
}

export function saveToFile() {
  try {
    toast(say("saved", { name: saveProjectFile(project) }));
    filed = project.work;
  } catch (error) {
    report(error);
  }
}

/** Painting it small would hold up the picture itself, so it waits for a pause. */
export function keepPicture(image) {
  clearTimeout(thumbnail.timer);
  const picture = image && Object.assign(new Image(), { src: image.src });
  thumbnail = { picture, timer: setTimeout(storePicture, THUMBNAIL_PAUSE) };
}

function storePicture() {
  const { picture, timer } = thumbnail;
  clearTimeout(timer);
  if (!picture?.naturalWidth || keeper.state === "new") return;
  const scale = THUMBNAIL_PIXELS / Math.max(picture.naturalWidth, picture.naturalHeight);
  const [width, height] = [picture.naturalWidth, picture.naturalHeight].map((side) => Math.ceil(side * scale));
  const canvas = make("canvas", { width, height });
  const brush = Object.assign(canvas.getContext("2d"), { fillStyle: "#fff", imageSmoothingQuality: "high" });
  brush.fillRect(0, 0, width, height);
  brush.drawImage(picture, 0, 0, width, height);
  // The list shows the kind's icon for a project whose picture found no room.
  putPicture(project.id, canvas.toDataURL("image/jpeg", 0.85)).catch(() => {});
}

function offer() {
  const { kind, work } = project;
  const copy = () => goToProject(projectOf(kind, { ...work, name: say("copyOf", { name: nameOf(project) }) }));
  askWhich(nameOf(project), [
    { text: say("saveProject"), help: say("saveProjectHelp"), run: saveToFile },
    { text: say("copy"), help: say("copyHelp"), run: copy },
    { text: byId("language").textContent, run: () => byId("language").click() },
  ]);
}

function key(event) {
  const letter = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
  const isElsewhere = event.target.closest?.("dialog, [type=search]") || event.isComposing || event.defaultPrevented;
  if (!project || isElsewhere || !["z", "y", "s"].includes(letter)) return;
  event.preventDefault();
  if (letter === "s") saveToFile();
  else if (letter === "z" && !event.shiftKey) project.undo();
  else project.redo();
}

byId("name").addEventListener("input", ({ target }) => {
  project.edit((draft) => (draft.name = target.value.trim()), { merge: "project's name" });
});
byId("undo").addEventListener("click", () => project.undo());
byId("redo").addEventListener("click", () => project.redo());
byId("file").addEventListener("click", offer);
addEventListener("keydown", key);
addEventListener("beforeunload", (event) => {
  if (keeper?.state === "saving" || (keeper?.isAtRisk && filed !== project.work)) event.preventDefault();
});
