// A project as one file. mazeart/batch/project.py describes it, and reads it for the command line.

import { saveFile } from "../dom.js";
import { forms, isKind, projectOf } from "../kinds.js";
import { Refusal } from "../service.js";
import { say } from "../words.js";
import { cleanWork } from "./cleaning.js";
import { fileStem } from "./names.js";
import { orderOf } from "./order.js";
import { tableFile } from "./tables.js";

export const PROJECT_ENDING = ".mazeart";
const FORMAT = 1;
const MOST_BYTES = 100_000_000;

export function saveProjectFile(project) {
  const { files: uploads, format, ...studio } = project.work;
  const { options, files } = orderOf(project);
  const saved = {
    format: FORMAT,
    project: project.kind,
    output: format,
    options,
    studio,
    files: { ...uploads, ...files },
  };
  const blob = new Blob([JSON.stringify(saved, null, 1)], { type: "application/octet-stream" });
  const name = fileStem(project) + PROJECT_ENDING;
  checkSize(name, blob.size);
  saveFile(blob, name);
  return name;
}

export async function readProjectFile(file) {
  const { name } = file;
  checkSize(name, file.size);
  const saved = await file
    .text()
    .then(JSON.parse)
    .catch(() => undefined);
  if (saved?.format > FORMAT) throw new Refusal(say("newerProject", { name }));
  if (saved?.format !== FORMAT || !isKind(saved.project)) throw new Refusal(say("notAProject", { name }));
  const given = { options: saved.options, ...saved.studio, format: saved.output, files: saved.files };
  const work = cleanWork(forms[saved.project], given);
  for (const option of Object.keys(work.tables)) delete work.files[tableFile(option)];
  return projectOf(saved.project, work);
}

function checkSize(name, bytes) {
  if (bytes > MOST_BYTES) throw new Refusal(say("projectTooLarge", { name, most: MOST_BYTES / 1e6 }), 413);
}
