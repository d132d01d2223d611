// Joins the parts. The address says what is on the screen: the gallery, a saved project, or a link's settings.

import { closeDialogs } from "./dialogs.js";
import { byId, make, toast } from "./dom.js";
import { takeDrops, takeFiles } from "./dropping.js";
import { closeEditor, currentProject, openEditor, redrawEditor } from "./editor/editor.js";
import { report } from "./editor/problems.js";
import { showGallery } from "./home/gallery.js";
import { showShelf } from "./home/shelf.js";
import { icon } from "./icons.js";
import { blankProject, loadKinds, projectOf, starterProject } from "./kinds.js";
import { linkedWork, savedId } from "./project/link.js";
import { load, whenStoredElsewhere } from "./project/store.js";
import { uploadButton } from "./uploading.js";
import { language, preferredLanguage, rememberLanguage, say, useLanguage } from "./words.js";

async function follow() {
  const { hash } = location;
  closeDialogs();
  const id = savedId(hash);
  const record = id && (await load(id).catch(() => undefined));
  if (hash !== location.hash) return;
  if (record) return openEditor(projectOf(record.kind, record.work, id), record.stamp);
  const linked = linkedWork(hash);
  const project = linked ? projectOf(linked.kind, linked.work) : (starterProject(hash) ?? blankProject(hash.slice(1)));
  if (linked?.isCut) toast(say("linkCut"));
  if (project) return openEditor(project);
  if (id) toast(say("notHere"));
  closeEditor();
  await showHome();
}

async function showHome() {
  document.title = say("title");
  showGallery();
  await showShelf();
}

function showHeader() {
  const [lang, name] = language === "ja" ? ["en", "English"] : ["ja", "日本語"];
  byId("language").replaceChildren(make("span", { lang }, name));
  byId("opening").replaceChildren(uploadButton(say("openFile"), { name: "project-file", multiple: true }, takeFiles));
}

/** Only the page changes. What a project prints has its own option. */
async function switchLanguage() {
  await useLanguage(language === "ja" ? "en" : "ja");
  rememberLanguage();
  showHeader();
  if (currentProject()) redrawEditor();
  else await showHome();
}

await Promise.all([loadKinds(), useLanguage(preferredLanguage())]);
for (const each of document.querySelectorAll("[data-icon]")) each.prepend(icon(each.dataset.icon));
byId("language").addEventListener("click", () => switchLanguage().catch(report));
addEventListener("hashchange", follow);
whenStoredElsewhere(() => currentProject() || showShelf());
takeDrops();
showHeader();
await follow();
