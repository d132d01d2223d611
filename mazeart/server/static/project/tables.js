// A project's tables. The service gets each as a CSV file that is named after its option.

export const tableFile = (option) => `${option}.csv`;
export const isInUse = (work, option) => [work.options[option]].flat().includes(tableFile(option));
export const isFilled = (row) => Object.values(row).some((cell) => cell.trim());
/** Whether a row is still as we gave it. */
export const isSample = ({ samples = [], columns }, row) =>
  samples.some((sample) => columns.every((column) => (sample[column] ?? "") === (row[column] ?? "")));

/** Empty rows stay, so that an error's row number is the table's. The mark at the start is for Excel. */
export function csvOf({ columns, rows }) {
  const quoted = (cell = "") => (/[",;|\t\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  const lines = [columns, ...rows.map((row) => columns.map((column) => row[column]))];
  return `\ufeff${lines.map((line) => line.map(quoted).join(",")).join("\r\n")}\r\n`;
}
