// The files that the user has chosen. They stay in the page, and go with each request that names them.

import { Refusal } from "./service.js";
import { say } from "./words.js";

/** By name: the bytes in base64, and the names of the files that were chosen along with it. */
const kept = new Map();
let mostBytes = Infinity;

/** The options whose file may come with the pictures that it names, and how to tell it from them. */
export const MAIN_FILE = { theme: /\.toml$/i, quiz: /\.(csv|tsv|txt|xlsx|xlsm|ods)$/i };

export const isUploaded = (name) => kept.has(name);

export function limitRequests(bytes) {
  // Base64 takes four bytes for three.
  mostBytes = Math.floor(bytes * 0.74);
}

export function base64(text) {
  return btoa(Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join(""));
}

/** Keeps the files, and gives their names. */
export async function keep(files) {
  const names = files.map((file) => file.name.normalize());
  for (const [place, file] of files.entries()) {
    if (file.size > mostBytes)
      throw new Refusal(say("tooLarge", { name: file.name, most: Math.floor(mostBytes / 1e6) }), 413);
    kept.set(names[place], { data: await encoded(file), companions: names });
  }
  return names;
}

function encoded(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? "");
    reader.onerror = () => reject(new Refusal(say("unreadable", { name: file.name }), 413));
    reader.readAsDataURL(file);
  });
}

/** The `files` of a request. Names that were never uploaded are left for the service to explain. */
export function filesNamed(names, withCompanions = false) {
  const known = names.filter(isUploaded).flatMap((name) => (withCompanions ? kept.get(name).companions : name));
  return Object.fromEntries(known.map((name) => [name, kept.get(name).data]));
}
