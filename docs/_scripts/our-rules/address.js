// The answers, as the fragment of the page's URL: #changes=JSON&base=VARIANT.
//
// People keep these links, so the form must stay. The base comes last, so that a link that was cut
// short anywhere is seen to be broken, and never opens as other rules.

import { QUESTIONS, VARIANTS, listsOf, roundsOf, wordsOf } from "./answers.js";
import { canShow, isTable } from "./controls.js";
import { worded } from "./words.js";

export class BrokenAddress extends Error {}

export function writeAddress({ base, changes }) {
  return `#${new URLSearchParams({ changes: JSON.stringify(changes), base })}`;
}

/** The answers, or null if the fragment is only a place in the page. */
export function readAddress(fragment) {
  if (!/=|%3D/i.test(fragment)) return null;
  const params = new URLSearchParams(fragment.slice(1));
  const answers = { base: params.get("base"), changes: parsed(params.get("changes") ?? "{}") };
  const strange = [...params.keys()].some((key) => key !== "base" && key !== "changes");
  if (strange || answers.base === null || !isTable(answers.changes)) {
    throw new BrokenAddress("Part of it is missing or garbled");
  }
  if (!VARIANTS.some(({ base }) => base === answers.base)) {
    throw new BrokenAddress(`There is no variant ${quoted(answers.base)}`);
  }
  for (const [key, value] of Object.entries(answers.changes)) {
    if (!QUESTIONS.has(key)) throw new BrokenAddress(`There is no question about ${quoted(key)}`);
    if (!canShow(QUESTIONS.get(key), value)) throw unreadable(key, answers);
  }
  for (const [key, list] of listsOf(answers)) {
    if (list.length !== roundsOf(answers)) throw unreadable(key, answers);
  }
  return answers;
}

const quoted = (text) => `“${text.slice(0, 40)}”`;

function unreadable(key, { base }) {
  const question = worded(QUESTIONS.get(key).text, wordsOf(base));
  return new BrokenAddress(`Its answer to “${question}” can't be read`);
}

/** The checker's links have the text of a `file`, and the `rule` to show. */
export function readFileAddress(fragment) {
  const params = new URLSearchParams(fragment.slice(1));
  return params.has("file") ? Object.fromEntries(params) : null;
}

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
