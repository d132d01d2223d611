// A file can be dropped anywhere. Where it could serve in several ways, the user is asked which.

import { askWhich } from "./dialogs.js";
import { byId, toast } from "./dom.js";
import { currentProject, goToProject } from "./editor/editor.js";
import { goToOption, report } from "./editor/problems.js";
import { blankProject, forms } from "./kinds.js";
import { PROJECT_ENDING, readProjectFile } from "./project/file.js";
import { orderOf } from "./project/order.js";
import { isInUse } from "./project/tables.js";
import { endsIn, isPicture } from "./project/uploads.js";
import { addFiles, endingsOf, giveFiles } from "./uploading.js";
import { optionWords, say } from "./words.js";

// With no project open, these are offered.
const BEGINNINGS = [
  ["maze", ["shape", "inside", "quiz", "theme", "story"]],
  ["book", ["names", "pages"]],
  ["board", ["events", "map"]],
  ["deck", ["cards"]],
  ["tileset", ["autotile", "sheet"]],
];

export function takeDrops() {
  let timer;
  const hasFiles = (event) => event.dataTransfer?.types.includes("Files") && !event.defaultPrevented;
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    byId("dropping").hidden = false;
    clearTimeout(timer);
    timer = setTimeout(() => (byId("dropping").hidden = true), 400);
  });
  addEventListener("drop", (event) => {
    byId("dropping").hidden = true;
    if (!hasFiles(event)) return;
    event.preventDefault();
    const option = event.target.closest?.("[data-option]")?.dataset.option;
    takeFiles([...event.dataTransfer.files], option).catch(report);
  });
}

/** `aimedAt` is the option whose control they were dropped on. */
export async function takeFiles(files, aimedAt) {
  const saved = files.find((file) => endsIn([PROJECT_ENDING], file.name));
  if (saved) return goToProject(await readProjectFile(saved));
  const project = currentProject();
  // Pictures that come with a table or a theme are those that it names.
  const main = files.find((file) => !isPicture(file.name)) ?? files[0];
  if (project && files.every((file) => isWanted(project, file))) return addFiles(project, files);
  const uses = project ? usesIn(project, main, files) : beginnings(main, files);
  const aimed = uses.find(({ name }) => aimedAt && name === aimedAt) ?? (uses.length === 1 && uses[0]);
  if (aimed) return aimed.run();
  if (uses.length) askWhich(say("useAs", { name: main.name }), uses);
  else toast(say("noUse", { name: main.name }));
}

function isWanted(project, file) {
  const asked = [...document.querySelectorAll("[data-lacks]")].map((each) => each.dataset.lacks);
  return [...orderOf(project).missing, ...asked].includes(file.name.normalize());
}

function usesIn(project, main, files) {
  const { schemas, form, work } = project;
  const takesPictures = (name) => form.tables[name]?.picture && (isInUse(work, name) || project.dealt[name]);
  const fits = (name) =>
    endsIn(endingsOf(name, schemas[name]), main.name) || (isPicture(main.name) && takesPictures(name));
  const rank = (name) => Number(!isInUse(work, name)) + Number(!form.first.includes(name));
  const names = Object.keys(schemas).filter(fits);
  return names
    .sort((first, second) => rank(first) - rank(second))
    .map((name) => {
      const { label, help } = optionWords(project, name);
      const run = () => giveFiles(project, name, files).then(() => goToOption(name), report);
      return { name, text: label, help, run };
    });
}

function beginnings(main, files) {
  return BEGINNINGS.flatMap(([kind, names]) => {
    const schemas = forms[kind].options;
    const fitting = names.filter((name) => endsIn(endingsOf(name, schemas[name]), main.name));
    return fitting.map((name) => {
      const { label, help } = optionWords({ kind, schemas }, name);
      const run = () => {
        const project = blankProject(kind);
        goToProject(project);
        return giveFiles(project, name, files).then(() => goToOption(name), report);
      };
      return { text: say("kindsOption", { kind: say(`kind.${kind}`), option: label }), help, run };
    });
  });
}
