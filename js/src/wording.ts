// Small pieces of English for messages.

import { isObject } from "./frozen.js";

const ESCAPES: Partial<Record<string, string>> = { "\t": "t", "\n": "n", "\r": "r" };

function escaped(sign: string): string {
  const hex = (sign.codePointAt(0) ?? 0).toString(16);
  const [letter, width] = hex.length > 4 ? ["U", 8] : hex.length > 2 ? ["u", 4] : ["x", 2];
  return `\\${ESCAPES[sign] ?? letter + hex.padStart(width, "0")}`;
}

const printable = (text: string): string => text.replace(/(?! )[\p{C}\p{Z}]/gu, escaped);

/** A user's text with no line end, no invisible mark and nothing for a terminal to obey. */
export function oneLine(text: string): string {
  // eslint-disable-next-line no-control-regex -- Python counts these as white space too
  const words = text.replace(/\p{Cf}/gu, "").split(/[\s\x1c-\x1f\x85]/);
  return printable(words.filter(Boolean).join(" "));
}

/** A user's text for a message: short, and with control characters spelled out. */
export function quoted(text: string): string {
  const signs = Array.from(text.slice(0, 82));
  const shown = signs.slice(0, 40).join("");
  return `"${printable(shown)}${signs.length > 40 ? "..." : ""}"`;
}

export const listed = (items: readonly string[], joiner = "and"): string =>
  items.length > 1
    ? `${items.slice(0, -1).join(", ")} ${joiner} ${items.slice(-1).join()}`
    : items.join();

export const isCry = (word: string): boolean => /[?!]$/.test(word);

/** A table's word as a noun. A cry, such as May I?, needs a noun after it. */
export const noun = (word: string): string => (isCry(word) ? `“${word}” call` : word);

export function plural(word: string): string {
  const one = noun(word);
  if (/([sxz]|[cs]h)$/.test(one)) return `${one}es`;
  return /[^aeiou]y$/.test(one) ? `${one.slice(0, -1)}ies` : `${one}s`;
}

export const a = (word: string): string => `${/^[aeiou]/i.test(word) ? "an" : "a"} ${noun(word)}`;

export const counted = (number: number, word: string): string =>
  `${number} ${number === 1 ? noun(word) : plural(word)}`;

export const capital = (text: string): string =>
  text.replace(/^./su, (first) => first.toUpperCase());

/** A number with commas between its thousands. `toLocaleString` adds none where `Intl` is absent. */
export const grouped = (number: number): string => String(number).replace(/\B(?=(\d{3})+$)/g, ",");

/** The names in braces in a text. `{Card}` is the blank `card`, capitalised. */
export type BlanksOf<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? Lowercase<Name> | BlanksOf<Rest>
  : never;

/** `text` with its blanks filled. A player's name keeps its own first letter. */
export const filled = (text: string, valueOf: (name: string, blank: string) => unknown): string =>
  text.replace(/\{([\p{L}\p{N}_]+)\}/gu, (blank, name: string) => {
    const value = valueOf(name.toLowerCase(), blank);
    if (isObject(value)) return String(value.name);
    return /^[A-Z]/.test(name) ? capital(String(value)) : String(value);
  });
