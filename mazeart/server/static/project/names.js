// What a project and its files are called.

import { say } from "../words.js";

const LONGEST_WORD = 40;

const givenName = ({ name, options, starter }) => name || options.title || starter || "";

export const nameOf = ({ kind, work }) => givenName(work) || say(`untitled.${kind}`);

/** Text as part of a file's name, on any system. */
export const fileWord = (text) =>
  [...text.replace(/['’]/g, "").replace(/[^\p{L}\p{M}\p{N}]+/gu, "-")]
    .slice(0, LONGEST_WORD)
    .join("")
    .replace(/^-|-$/g, "");

export const fileStem = ({ kind, work }) => fileWord(givenName(work)) || kind;
