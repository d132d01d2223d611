// The editor: one project drives the form, the preview and the bar above them.

import { closeDialogs } from "../dialogs.js";
import { byId, toast } from "../dom.js";
import { clearGallery } from "../home/gallery.js";
import { addressOfSaved } from "../project/link.js";
import { looksSame, newSeed } from "../project/project.js";
import { listed, optionWords, say } from "../words.js";
import { bindBar, keepNow, keepPicture, releaseBar, showBar } from "./bar.js";
import { clearCaption, showCaption, whenPageTurned } from "./caption.js";
import { download, prepare, print, showFormats } from "./downloads.js";
import { buildForm } from "./form.js";
import { Preview } from "./preview.js";
import { clearProblem, report, showProblem } from "./problems.js";
import { share } from "./sharing.js";
import { clearPicture, offerEditing, showPicture } from "./viewer.js";

// A change in one of these puts another picture first.
const OPENINGS = ["cover", "split", "sheets"];

const stage = byId("stage");
let project;
let page = 0;
let showForm;
let shown;

export const currentProject = () => project;

const preview = new Preview({
  onWait() {
    stage.ariaBusy = true;
    prepare(undefined);
  },
  async show(result, signal) {
    await showPicture(result, signal);
    [shown, project.dealt] = [result, result.dealt ?? {}];
    clearProblem();
    showCaption(result);
    showFormats(project, result);
    prepare(result);
    offerEditing(project, result, turnTo);
    if (result.page <= 1) keepPicture(byId("picture"));
    finish(false);
  },
  onFailure(error) {
    showProblem(error, project);
    offerEditing(project, undefined, turnTo, error);
    finish(true);
  },
});

function finish(hasFailed) {
  for (const id of ["download", "print", "share"]) byId(id).ariaDisabled = hasFailed;
  stage.classList.toggle("stale", hasFailed);
  stage.ariaBusy = false;
}

function turnTo(number) {
  page = number;
  preview.ask(project, page);
}

function changed({ detail: { before, yielded, isJump } }) {
  const { work } = project;
  const label = (name) => say("quoted", { name: optionWords(project, name).label });
  if (yielded.length) {
    const names = listed([...new Set(yielded.map(([name]) => label(name)))]);
    toast(say("yielded", { names, name: label(yielded[0][1]) }));
  }
  if (OPENINGS.some((name) => before.options[name] !== work.options[name])) page = 0;
  // A field is left alone while it has the focus.
  const focused = isJump ? document.activeElement : undefined;
  focused?.blur();
  if (isJump) byId("sharing").close();
  showForm();
  showBar();
  focused?.focus({ preventScroll: true });
  showFormats(project, shown);
  if (!looksSame(before, work)) preview.ask(project, page);
  else if (!stage.matches(".stale, [aria-busy=true]")) prepare(shown);
}

/** `stamp` is that of the record which the project came from, if it did. */
export function openEditor(chosen, stamp) {
  closeEditor();
  // A field is left alone while it has the focus, and would go on showing the last project.
  document.activeElement?.blur();
  [project, page] = [chosen, 0];
  project.addEventListener("change", changed);
  showScreen();
  clearGallery();
  bindBar(project, stamp);
  byId("form").replaceChildren();
  redrawEditor();
  byId("form").scrollTop = byId("editor").scrollTop = 0;
}

/** For a project that no address leads to yet. */
export function goToProject(chosen) {
  closeDialogs();
  history.pushState(null, "", addressOfSaved(chosen));
  openEditor(chosen);
  keepNow();
}

export function closeEditor() {
  if (project) {
    project.removeEventListener("change", changed);
    preview.stop();
    prepare(undefined);
    releaseBar();
    offerEditing(project, undefined, turnTo);
  }
  project = shown = undefined;
  clearPicture();
  clearCaption();
  clearProblem();
  showScreen();
}

function showScreen() {
  byId("home").hidden = Boolean(project);
  byId("editor").hidden = !project;
  document.body.dataset.screen = project ? "editor" : "home";
}

export function redrawEditor() {
  preview.ask(project, page);
  showForm = buildForm(project);
  showBar();
  showFormats(project, shown);
  byId("shuffle").hidden = !project.form.seeded;
}

/** An action waits for the preview, so that it never uses older settings than the form shows. */
function onPreview(id, action) {
  const button = byId(id);
  button.addEventListener("click", async () => {
    if (button.ariaBusy === "true") return;
    button.ariaBusy = true;
    try {
      const result = await preview.settled();
      if (!result) return project && preview.ask(project, page);
      keepNow();
      await action(result);
    } catch (error) {
      report(error);
    } finally {
      button.ariaBusy = false;
    }
  });
}

for (const [id, action] of Object.entries({ download, print, share })) onPreview(id, action);
whenPageTurned(turnTo);
byId("shuffle").addEventListener("click", () => project.set("seed", newSeed()));
byId("format").addEventListener("change", ({ target }) => project.edit((draft) => (draft.format = target.value)));
byId("form").addEventListener("submit", (event) => event.preventDefault());
