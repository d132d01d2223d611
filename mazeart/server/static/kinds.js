// What can be made, and the ways that a project begins.

import { knowDrawings } from "./project/drawings.js";
import { Project } from "./project/project.js";
import { tableFile } from "./project/tables.js";
import { limitRequests } from "./project/uploads.js";
import { getJson } from "./service.js";
import { language } from "./words.js";

/** Each kind's form, from studio/form.py. */
export let forms = {};
let startersByLanguage = {};

export async function loadKinds() {
  const described = await getJson("studio/form.json");
  [forms, startersByLanguage] = [described.kinds, described.starters];
  limitRequests(described.upload_bytes);
  knowDrawings(described.drawings);
}

export const isKind = (name) => Object.hasOwn(forms, name);
export const starters = () => startersByLanguage[language];
export const projectOf = (kind, work, id) => new Project(kind, forms[kind], work, id);

/** English is left to the product, which follows the user's own words. */
function begun(kind, work) {
  const lang = language !== "en" && forms[kind].options.lang ? { lang: language } : {};
  return projectOf(kind, { ...work, options: { ...lang, ...work.options } });
}

function fromStarter({ kind, options, tables, featured }, starter) {
  const work = { starter, featured, options: { ...options }, tables: {} };
  for (const [option, rows] of Object.entries(tables)) {
    const columns = [...new Set(rows.flatMap(Object.keys))];
    work.tables[option] = { columns, rows, samples: rows };
    work.options[option] = forms[kind].options[option].items ? [tableFile(option)] : tableFile(option);
  }
  return begun(kind, work);
}

export function starterProject(hash) {
  const starter = starters().find(({ id }) => hash === `#start/${id}`);
  return starter && fromStarter(starter, starter.name);
}

export function blankProject(kind) {
  if (!isKind(kind)) return undefined;
  // Nothing can be drawn of some kinds without a table, so they begin with a sample.
  const sample = starters().find((each) => each.kind === kind && each.is_blank);
  return sample ? fromStarter({ ...sample, options: {} }, "") : begun(kind, {});
}
