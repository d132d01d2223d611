// The user's files: reading them, and finding those that a project names.

import { Refusal } from "../service.js";
import { say } from "../words.js";

export const PICTURES = ".png .jpg .jpeg .gif .webp .bmp .tif .tiff .svg .svgz .heic .heif".split(" ");
export const TABLES = ".csv .tsv .txt .xlsx .xlsm .ods".split(" ");
const OTHERS = ".toml .json .pdf .icc .icm .hex .gpl .otf .ttf .md .xls".split(" ");

let mostBytes = Number.POSITIVE_INFINITY;

export const endsIn = (endings, name) => endings.some((ending) => name.toLowerCase().endsWith(ending));
export const isPicture = (name) => endsIn(PICTURES, name);
export const isFileName = (text) => endsIn([...PICTURES, ...TABLES, ...OTHERS], String(text));
/** A browser gives no folders, so a file is known by the last part of its path. */
export const baseName = (path) => String(path).trim().split(/[/\\]/).pop().normalize();

export function limitRequests(bytes) {
  // Base64 takes four bytes for three.
  mostBytes = Math.floor(bytes * 0.74);
}

/** Refuses files that one request could not carry. */
function checkSize(name, bytes) {
  if (bytes > mostBytes) throw new Refusal(say("tooLarge", { name, most: Math.floor(mostBytes / 1e6) }), 413);
}

export function base64(text) {
  return btoa(Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join(""));
}

/** Files from a chooser or a drop, each as the { name, data } that `Draft.addFile` takes. */
export function readFiles(files) {
  return Promise.all([...files].map(async (file) => ({ name: file.name.normalize(), data: await encoded(file) })));
}

function encoded(file) {
  checkSize(file.name, file.size);
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = () => reject(new Refusal(say("unreadable", { name: file.name }), 413));
    reader.readAsDataURL(file);
  });
}

/** Whatever in the options and the cells could be a file's name. A theme's key names one after "=". */
export function namesInUse({ options, tables }) {
  const cells = Object.values(tables).flatMap(({ rows }) => rows.flatMap(Object.values));
  const keys = (options.set ?? []).map((line) => line.replace(/^[^=]*=|["']/g, ""));
  return new Set([...Object.values(options).flat(), ...keys, ...cells].map(baseName));
}
