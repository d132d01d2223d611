// A square's row in the events table.

import { isFilled, isInUse, tableFile } from "../project/tables.js";

/** Row numbers hold only for the table that the picture was drawn from. */
function rowOf(rows, square, isStale) {
  return isStale ? rows.find((row) => row.square?.trim() === square.label) : rows[square.row];
}

/** As the user typed them, or else as they were dealt. */
export function cellsOf({ project: { work }, isStale }, square) {
  const row = isInUse(work, "events") && rowOf(work.tables.events?.rows ?? [], square, isStale);
  return { ...square.cells, ...(row && { text: row.text, icon: row.icon }) };
}

/** The edit that changes one square. Whatever was dealt, or had no square of its own, stays where it is seen. */
export function changeSquare({ canvas: { squares, keeping }, project, isStale }, square, cells, photo) {
  return (draft) => {
    const isOwn = isInUse(draft, "events") && draft.tables.events;
    if (!isOwn) draft.tables.events = { columns: [...project.form.tables.events.columns], rows: [], samples: [] };
    const { rows, samples } = draft.tables.events;
    let row = isOwn && rowOf(rows, square, isStale);
    if (!isOwn || !isStale) {
      for (const each of squares) {
        if (isOwn && rows[each.row]) rows[each.row].square = rows[each.row].square?.trim() || each.label;
        else if (isFilled(each.cells)) rows.push({ square: each.label, ...each.cells });
      }
      if (!isOwn) samples.push(...structuredClone(rows));
      draft.set("events", tableFile("events"));
      for (const [name, value] of Object.entries(keeping)) draft.set(name, value);
    }
    row ||= rows.find((each) => each.square === square.label);
    if (!row) {
      const next = rows.findIndex((each) => Number(each.square) > Number(square.label));
      row = { square: square.label };
      rows.splice(next < 0 ? rows.length : next, 0, row);
    }
    Object.assign(row, cells);
    if (photo) {
      // The picture that it replaces gives up its name first.
      row.icon = "";
      row.icon = draft.addFile(photo);
    }
    // The table reads no row that has only a square and a size.
    if (row.size && !row.text && !row.icon) row.effect ||= "none";
    if (!(row.text || row.effect || row.icon)) rows.splice(rows.indexOf(row), 1);
  };
}
