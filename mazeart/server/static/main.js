// Joins the parts: the chosen kind's settings drive the form, the preview and the address.

import { showCaption, whenPageTurned } from "./caption.js";
import { choice, tick } from "./controls/choices.js";
import { byId, make, toast } from "./dom.js";
import { download, print, showFormats } from "./downloads.js";
import { buildForm } from "./form.js";
import { icon } from "./icons.js";
import { linkHasSettings, linkTo, linkedKind, restoreLink } from "./link.js";
import { Preview } from "./preview.js";
import { clearProblem, showProblem } from "./problems.js";
import { getJson } from "./service.js";
import { Settings, newSeed } from "./settings.js";
import { share } from "./sharing.js";
import { limitRequests } from "./uploads.js";
import { showPicture, zoomTo } from "./viewer.js";
import { language, listed, optionWords, preferredLanguage, rememberLanguage, say, useLanguage } from "./words.js";

const stage = byId("stage");
const [{ kinds, upload_bytes }] = await Promise.all([getJson("studio/form.json"), useLanguage(preferredLanguage())]);
const listeners = { onChange: changed, beforeNewTable: markHistory };
const all = new Map(Object.entries(kinds).map(([kind, form]) => [kind, new Settings(kind, form, listeners)]));
let [settings] = all.values();
let page = 0;
let showForm;

const preview = new Preview({
  onWait: () => (stage.ariaBusy = true),
  async show(result, signal) {
    await showPicture(result, signal);
    if (result.dealt?.length) settings.dealt = result.dealt;
    clearProblem();
    showCaption(result);
    showFormats(result);
    finish(false);
  },
  onFailure(error) {
    showProblem(error);
    finish(true);
  },
});

function finish(hasFailed) {
  history.replaceState(null, "", linkTo(settings));
  for (const id of ["download", "print", "share"]) byId(id).ariaDisabled = hasFailed;
  stage.classList.toggle("stale", hasFailed);
  stage.ariaBusy = false;
}

function changed({ name, yielded }) {
  const label = (each) => say("quoted", { name: optionWords(settings, each).label });
  if (yielded.length) toast(say("yielded", { names: listed(yielded.map(label)), name: label(name) }));
  if (name === "cover" || name === "split") page = 0;
  showForm();
  preview.ask(settings, page);
}

/** Draws everything for these settings. */
function open(chosen) {
  if (chosen !== settings) {
    [settings, page] = [chosen, 0];
    byId("form").scrollTop = 0;
    zoomTo(1);
  }
  preview.ask(settings, page, 0);
  tick(byId("kinds"), settings.kind);
  showForm = buildForm(settings, reset);
}

/** So that the browser's Back button undoes what comes next. */
function markHistory() {
  history.replaceState(null, "", linkTo(settings));
  history.pushState(null, "");
}

function reset() {
  markHistory();
  settings.replace({});
  followLanguage(settings);
  open(settings);
  byId("reset").focus();
}

/** English is left to the product, which turns to Japanese if the user's own words are. */
function followLanguage({ values, options }) {
  delete values.lang;
  if (language === "ja" && options.lang) values.lang = language;
}

function showHeader() {
  const field = { name: "kind", set: (kind) => (markHistory(), open(all.get(kind))) };
  byId("kinds").replaceChildren(...[...all.keys()].map((kind) => choice(field, kind, icon(kind), say(`kind.${kind}`))));
  const [lang, name] = language === "ja" ? ["en", "English"] : ["ja", "日本語"];
  byId("language").replaceChildren(make("span", { lang }, name));
}

async function switchLanguage() {
  await useLanguage(language === "ja" ? "en" : "ja");
  rememberLanguage();
  all.forEach(followLanguage);
  showHeader();
  open(settings);
}

function openLink() {
  const linked = all.get(linkedKind());
  const missing = linked && linkHasSettings() ? restoreLink(linked) : [];
  open(linked ?? settings);
  if (missing.length)
    byId("form").firstChild.append(make("p", { class: "notice" }, say("missing", { names: listed(missing) })));
}

/** An action waits for the preview, so that it never uses older settings than the form shows. */
function onPreview(id, action) {
  const button = byId(id);
  button.addEventListener("click", async () => {
    if (button.ariaBusy === "true") return;
    button.ariaBusy = true;
    try {
      const result = await preview.settled();
      if (result) await action(result);
      else preview.ask(settings, page, 0);
    } catch (error) {
      showProblem(error);
    }
    button.ariaBusy = false;
  });
}

limitRequests(upload_bytes);
for (const each of document.querySelectorAll("[data-icon]")) each.prepend(icon(each.dataset.icon));
for (const [id, action] of Object.entries({ download, print, share })) onPreview(id, action);
whenPageTurned((number) => preview.ask(settings, (page = number), 0));
byId("shuffle").addEventListener("click", () => (markHistory(), settings.set("seed", newSeed())));
byId("language").addEventListener("click", () => switchLanguage().catch(showProblem));
byId("form").addEventListener("submit", (event) => event.preventDefault());
addEventListener("popstate", openLink);
all.forEach(followLanguage);
showHeader();
openLink();
