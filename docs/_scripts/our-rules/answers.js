// A player's answers: a `base` variant, and the `changes` to it, as Python's `replace` takes them.

import form from "form"; // made by docs/_ext/our_rules/form.py

export const { variants: VARIANTS, sections: SECTIONS } = form;
export const QUESTIONS = new Map(
  SECTIONS.flatMap(({ questions }) => questions).map((question) => [question.key, question]),
);

const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

export const wordsOf = (name) => VARIANTS.find(({ base }) => base === name).words;

export const roundsOf = (answers) => answerTo("contracts", answers).length;

export const answerTo = (key, answers) =>
  key in answers.changes ? answers.changes[key] : startOf(key, answers);

/** The variant's own answer. */
export function startOf(key, answers) {
  const starts = QUESTIONS.get(key).starts[answers.base];
  return starts[starts.length > 1 ? roundsOf(answers) - 1 : 0];
}

/** The player's own lists by round, each as a key and its list. */
export const listsOf = ({ changes }) =>
  Object.entries(changes).filter(
    ([key, list]) => QUESTIONS.get(key).byRound && Array.isArray(list),
  );

export function withAnswer(answers, key, value) {
  const changes = { ...answers.changes, [key]: value };
  if (value === undefined || same(value, startOf(key, answers))) delete changes[key];
  return evened({ ...answers, changes });
}

/** A shorter game cuts the lists by round, so they are kept whole as `uncut`, for a longer one. */
export function withBase(answers, base) {
  const whole = listsOf(answers).map(([key, list]) => [
    key,
    [...list, ...(answers.uncut?.[key] ?? []).slice(list.length)],
  ]);
  const uncut = Object.fromEntries(whole);
  return evened({ base, changes: { ...answers.changes, ...uncut }, uncut });
}

export function withoutRound(answers, round) {
  const without = (list) => list.filter((_, at) => at !== round);
  const lists = Object.fromEntries(listsOf(answers).map(([key, list]) => [key, without(list)]));
  const shorter = { ...answers, changes: { ...answers.changes, ...lists } };
  return withAnswer(shorter, "contracts", without(answerTo("contracts", answers)));
}

// A new round starts with the answers of the one before it.
function evened(answers) {
  const length = roundsOf(answers);
  const lists = listsOf(answers).map(([key, list]) => [
    key,
    Array.from({ length }, (_, at) => list[Math.min(at, list.length - 1)]),
  ]);
  return { ...answers, changes: { ...answers.changes, ...Object.fromEntries(lists) } };
}
