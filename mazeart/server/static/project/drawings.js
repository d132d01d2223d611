// The drawings that come with mazeart, which a table names in place of a picture file.

/** Their names, by group. */
export let drawings = {};
let names = new Set();

export function knowDrawings(groups) {
  drawings = groups;
  names = new Set(Object.values(groups).flat());
}

/** As the service spells it: "Birthday cake" is birthday-cake. */
export const drawingName = (typed) => typed.normalize("NFKC").trim().toLowerCase().replace(/[_ ]/g, "-");
export const isDrawing = (typed) => names.has(drawingName(typed));
export const drawingAddress = (typed) => `studio/drawings/${drawingName(typed)}.svg`;

/** Whether a cell holds words that name none of them. Files, emoji and dashes are for the service to judge. */
export const isUnknownDrawing = (cell) =>
  /(?!ー)\p{L}/u.test(cell) && !/[.:\p{Extended_Pictographic}]/u.test(cell) && !isDrawing(cell);
