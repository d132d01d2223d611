// Saving and printing what a preview shows. The preview says which options each format takes.

import { byId, make, toast } from "./dom.js";
import { Refusal, post } from "./service.js";
import { formatName, say } from "./words.js";

const FOR_THE_COVER = ["cover", "subtitle", "author", "stock"];
const wanted = {};

export function showFormats({ settings: { kind }, downloads }) {
  const usable = Object.keys(downloads).filter((format) => downloads[format].options);
  const entry = (value) => make("option", { value, disabled: !usable.includes(value) }, formatName(value));
  const menu = byId("format");
  menu.replaceChildren(...Object.keys(downloads).map(entry));
  menu.value = usable.includes(wanted[kind]) ? wanted[kind] : usable[0];
  menu.onchange = () => (wanted[kind] = menu.value);
}

export function optionsFor({ downloads }, format) {
  if (downloads[format].refusal) throw new Refusal(downloads[format].refusal);
  return downloads[format].options;
}

async function fetchFile({ settings, files }, format, options) {
  return (await post(`${settings.kind}.${format}`, { options, files })).blob();
}

export function saveFile(blob, name) {
  const href = URL.createObjectURL(blob);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function download(preview, format = byId("format").value) {
  const options = optionsFor(preview, format);
  const blob = await fetchFile(preview, format, options);
  const seed = String(options.seed)
    .replace(/[^\p{L}\p{N}-]+/gu, "_")
    .slice(0, 60);
  const name = `${preview.settings.kind}-${seed}.${blob.type === "application/zip" ? "zip" : format}`;
  saveFile(blob, name);
  toast(say("saved", { name }));
}

export async function print(preview) {
  // A level has no page, so the print style sheet puts its picture on one.
  if (!preview.downloads.pdf) return window.print();
  // Phones cannot print a frame, but they can print the file.
  if (!navigator.pdfViewerEnabled || matchMedia("(pointer: coarse)").matches) {
    await download(preview, "pdf");
    return toast(say("printFile"));
  }
  const options = Object.entries(optionsFor(preview, "pdf")).filter(([name]) => !FOR_THE_COVER.includes(name));
  const blob = await fetchFile(preview, "pdf", Object.fromEntries(options));
  URL.revokeObjectURL(byId("printed")?.src);
  byId("printed")?.remove();
  const attributes = {
    id: "printed",
    class: "unseen",
    tabindex: -1,
    "aria-hidden": "true",
    src: URL.createObjectURL(blob),
  };
  document.body.append(make("iframe", { ...attributes, onload: ({ target }) => target.contentWindow.print() }));
  toast(say("printWhole"));
}
