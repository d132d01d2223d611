// Saving and printing what a preview shows. The preview says which options each format takes.

import { byId, make, saveFile, toast } from "../dom.js";
import { fileStem, fileWord } from "../project/names.js";
import { post, Refusal } from "../service.js";
import { formatName, say } from "../words.js";
import { worded } from "./problems.js";

const PREPARING_PAUSE = 1500;

let prepared = {};

/** A format that cannot be had can still be chosen, to learn why. */
export function showFormats({ form, work }, preview) {
  const refusal = (format) => preview?.downloads[format].refusal;
  const name = (format) => (refusal(format) ? say("notThis", { name: formatName(format) }) : formatName(format));
  const menu = byId("format");
  menu.replaceChildren(...form.formats.map((value) => make("option", { value }, name(value))));
  menu.value = work.format || (preview?.format ?? form.formats[0]);
  byId("format-refusal").replaceChildren(...worded(refusal(menu.value) ?? []));
}

/** Its name tells it from the same work with another seed, and a puzzle from its answer. */
function stemOf({ project, order: { options } }) {
  const marks = [options.seed ?? options.theme ?? "", options.solution ? say("answerFile") : ""];
  return [fileStem(project), ...marks.map(fileWord)].filter(Boolean).join("-");
}

/** The name of the file, and the options that give it. A further file, such as a cover, is named after it. */
export function outputOf(preview, format) {
  const { refusal, options } = preview.downloads[format];
  if (refusal) throw new Refusal(refusal);
  const stem = stemOf(preview);
  const further = preview.project.form.further.filter((name) => options[name]);
  const named = further.map((name) => [name, `${stem}-${options[name]}`]);
  return { stem, name: `${stem}.${format}`, options: { ...options, ...Object.fromEntries(named) } };
}

async function fetchFile({ project, order }, name, options, signal) {
  const address = `studio/download/${project.kind}/${encodeURIComponent(name)}`;
  return (await post(address, { options, files: order.files }, signal)).blob();
}

/** A book's preview is one page of many. After a pause the whole is made, so that a refusal comes before Download. */
export function prepare(preview) {
  clearTimeout(prepared.timer);
  prepared.making?.abort();
  prepared = {};
  const format = byId("format").value;
  if (preview?.project.kind !== "book" || preview.downloads[format].refusal) return;
  const begin = () => {
    const { name, options } = outputOf(preview, format);
    const making = new AbortController();
    prepared = { name, making, blob: fetchFile(preview, name, options, making.signal) };
    prepared.blob.catch(({ status, parts }) => {
      if (status === 400 && !making.signal.aborted) byId("format-refusal").replaceChildren(...worded(parts));
    });
  };
  prepared.timer = setTimeout(begin, PREPARING_PAUSE);
}

export async function download(preview, format = byId("format").value) {
  const { stem, name, options } = outputOf(preview, format);
  clearTimeout(prepared.timer);
  const ready = prepared.name === name && (await prepared.blob.catch(() => undefined));
  const blob = ready || (await fetchFile(preview, name, options));
  const saved = blob.type === "application/zip" ? `${stem}.zip` : name;
  saveFile(blob, saved);
  toast(say("saved", { name: saved }));
}

export async function print(preview) {
  // A level has no page, so the print style sheet puts its picture on one.
  if (!preview.downloads.pdf) return window.print();
  // Phones cannot print a frame, but they can print the file.
  if (!navigator.pdfViewerEnabled || matchMedia("(pointer: coarse)").matches) {
    await download(preview, "pdf");
    return toast(say("printFile"));
  }
  const { name } = outputOf(preview, "pdf");
  const blob = await fetchFile(preview, name, preview.downloads.pdf.alone);
  URL.revokeObjectURL(byId("printed")?.src);
  byId("printed")?.remove();
  const hidden = { id: "printed", class: "unseen", tabindex: -1, "aria-hidden": "true" };
  const onload = ({ target }) => target.contentWindow.print();
  document.body.append(make("iframe", { ...hidden, src: URL.createObjectURL(blob), onload }));
  toast(say("printWhole"));
}
