// Rules that Python has checked, as short text for a link, so that its reader needs no Python.
//
// The text is JSON: a `sum` of the file that they were read from, and the options that aren't those
// of May I?. The sum tells if the file was changed in the address afterwards.

import { MAY_I, ShanghaiError, wildCards } from "shanghai-rules";

const sumOf = (file) => [...file].reduce((sum, sign) => (sum * 31 + sign.codePointAt(0)) >>> 0, 0);
const isGroup = (key) => MAY_I[key]?.constructor === Object;
const mapped = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

function unlike(ours, theirs) {
  const differs = ([key, value]) => JSON.stringify(value) !== JSON.stringify(theirs[key]);
  return Object.fromEntries(Object.entries(ours).filter(differs));
}

export function writeChecked(rules, file) {
  const shorten = (value, key) => (isGroup(key) ? unlike(value, MAY_I[key]) : value);
  return JSON.stringify({ sum: sumOf(file), ...mapped(unlike(rules, MAY_I), shorten) });
}

/** The rules, or null if the text isn't whole, or isn't of this file. */
export function readChecked(text, file) {
  try {
    const { sum, ...own } = JSON.parse(text) ?? {};
    const fill = (value, key) => (isGroup(key) ? { ...MAY_I[key], ...value } : value);
    const rules = { ...MAY_I, ...mapped(own, fill) };
    wildCards(rules); // it throws for an option that this version doesn't know
    return sum === sumOf(file) ? rules : null;
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof ShanghaiError) return null;
    throw error;
  }
}
