// Which files an option takes, and giving them to it.

import { make } from "./dom.js";
import { report } from "./editor/problems.js";
import { icon } from "./icons.js";
import { single } from "./project/rules.js";
import { endsIn, isPicture, PICTURES, readFiles, TABLES } from "./project/uploads.js";
import { addPictures, openTable } from "./tables/filling.js";

// By what an option's schema says that it takes.
const ENDINGS = { picture: PICTURES, outline: PICTURES, records: TABLES, names: TABLES, tables: [".toml"] };
const BY_OPTION = {
  palette: [...PICTURES, ".hex", ".gpl"],
  route: [".svg"],
  walls: [".txt", ".csv", ...PICTURES],
  cmyk: [".icc", ".icm"],
  rules: [".txt", ".md"],
};

/** The endings of the files that an option takes. */
export function endingsOf(name, schema) {
  if (!single(schema)["x-file"]) return [];
  const named = schema["x-mazeart"].metavar.match(/\.[a-z]+/g) ?? [];
  return BY_OPTION[name] ?? [...named, ...(single(schema)["x-takes"] ?? []).flatMap((each) => ENDINGS[each] ?? [])];
}

/** A button that opens the file chooser. `onChosen` gets the browser's files. */
export function uploadButton(text, attributes, onChosen, picture = "upload") {
  const input = make("input", { type: "file", class: "unseen", ...attributes });
  input.addEventListener("change", async () => {
    const files = [...input.files];
    // So that the same file can be chosen again after an edit.
    input.value = "";
    if (files.length) await Promise.resolve(onChosen(files)).catch(report);
  });
  return make("label", { class: "button small" }, input, icon(picture), text);
}

const picturesAmong = (files) => files.filter((file) => isPicture(file.name));

/** Files that only others name, such as a theme's pictures and the theme that it extends, are kept beside them. */
export async function giveFiles(project, name, chosen) {
  const files = await readFiles(chosen);
  if (project.form.tables[name]) {
    const table = files.find((file) => !isPicture(file.name));
    const pictures = picturesAmong(files);
    return table ? openTable(project, name, table, pictures) : addPictures(project, name, pictures);
  }
  const schema = project.schemas[name];
  const fitting = files.filter((file) => endsIn(endingsOf(name, schema), file.name));
  const unnamed = fitting.filter((file) => !fitting.some((other) => other !== file && mentions(other, file)));
  // The service says what is wrong with a file of another type, unless it belongs to the one already chosen.
  const isCompanion = /\.toml$/i.test(project.work.options[name]);
  const main = [unnamed, fitting, isCompanion ? [] : files].find((each) => each.length) ?? [];
  project.edit((draft) => {
    // What it replaces is no longer in use, so an edited file keeps its name.
    if (main.length && !schema.items) delete draft.options[name];
    const kept = new Map(files.map((file) => [file, draft.addFile(file)]));
    const values = main.map((file) => kept.get(file));
    if (main.length)
      draft.set(name, schema.items ? [...new Set([...(draft.options[name] ?? []), ...values])] : values[0]);
  });
}

/** Keeps files that the work already names. With a `wanted` name, a lone file of another name takes its place. */
export async function addFiles(project, chosen, wanted) {
  const files = await readFiles(chosen);
  if (wanted && files.length === 1) files[0].name = wanted;
  // A link may name the file that a table came from.
  for (const option of Object.keys(project.form.tables)) {
    const table = files.find((file) => [project.work.options[option]].flat().includes(file.name));
    if (table) return openTable(project, option, table, picturesAmong(files));
  }
  project.edit((draft) => {
    for (const file of files) {
      draft.removeFile(file.name);
      draft.addFile(file);
    }
  });
}

/** Whether a theme or a story has the other file's name in it. */
function mentions(file, other) {
  if (!endsIn([".toml"], file.name)) return false;
  const bytes = Uint8Array.from(atob(file.data), (each) => each.charCodeAt(0));
  const quoted = new TextDecoder().decode(bytes).matchAll(/([^"'/\\\n]+)["']/g);
  return [...quoted].some(([, name]) => name.normalize() === other.name);
}
