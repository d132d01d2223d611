// A table's column of pictures: filling a cell from our drawings, and mending names that are none of them.

import { pickerButton } from "../controls/drawings.js";
import { make } from "../dom.js";
import { unknownDrawings } from "../project/order.js";
import { listed, say } from "../words.js";

const MOST_NAMED = 6;

export function unknownNote(names) {
  const quoted = names.slice(0, MOST_NAMED).map((name) => say("quoted", { name }));
  const rest = names.length > MOST_NAMED ? [say("andMore", { count: names.length - MOST_NAMED })] : [];
  return say("unknownPictures", { count: names.length, names: listed([...quoted, ...rest]) });
}

/** It fills the row that the user was last in, or else a new one. */
export function drawingButton({ project, name }, currentRow) {
  return pickerButton((drawing) =>
    project.edit((draft) => {
      const { rows } = draft.table(name);
      const at = Math.min(currentRow() ?? rows.length, rows.length);
      rows[at] = { ...rows[at], [project.form.tables[name].picture]: drawing };
    }),
  );
}

export function unknownNotice({ project, name }) {
  const { picture } = project.form.tables[name];
  const element = make("div", { class: "notice" });
  const button = (typed) => {
    const replace = (drawing) =>
      project.edit((draft) => {
        for (const row of draft.table(name).rows) if (row[picture]?.trim() === typed) row[picture] = drawing;
      });
    return pickerButton(replace, say("chooseFor", { name: typed }), typed);
  };
  const show = () => {
    const unknown = unknownDrawings(project, name);
    const buttons = make("div", { class: "row wrap" }, unknown.slice(0, MOST_NAMED).map(button));
    element.hidden = !unknown.length;
    element.replaceChildren(...(unknown.length ? [make("p", {}, unknownNote(unknown)), buttons] : []));
  };
  return { element, show };
}
