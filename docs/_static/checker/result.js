// The library's answer, drawn: the readings, or the refusals and what the cards still need.

import { card, cardButton, element, row } from "./cards.js";

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export function headline({ errors, verdict }) {
  if (errors) return ["unread", "Can't check this"];
  if (!verdict) return ["empty", "Tap or type some cards"];
  if (!verdict.ok) return ["illegal", "Not legal"];
  return ["legal", verdict.count === 1 ? "Legal" : `Legal, with ${verdict.count} readings`];
}

// The parts worth reading aloud after every change.
export function reasons({ errors, warnings = [], verdict }, { where, ruleLink }) {
  const notes = (errors ?? warnings).map(({ group, message }) =>
    element("p", {}, where(group), message),
  );
  const broken = (verdict?.violations ?? []).map(({ group, message, code }) => {
    const link = element("a", { href: ruleLink(code) }, `Read the rule (${code})`);
    return element("p", {}, where(group), message, " ", link);
  });
  return [...notes, ...broken];
}

export function details({ verdict, needs = [], words }, { where, add }) {
  if (!verdict) return [];
  const readings = verdict.readings.map((melds) =>
    element("div", { class: "ck-reading" }, ...melds.map((meld) => drawMeld(meld, words))),
  );
  const cut = verdict.count > readings.length;
  const note = cut ? [element("p", {}, `These are the first ${readings.length}.`)] : [];
  return [...readings, ...note, ...needs.map((need) => drawNeed(need, words, where, add))];
}

function drawMeld({ kind, cards, standsFor }, words) {
  const name = element("span", { class: "ck-kind" }, capital(words[kind]));
  return element("div", {}, name, row(cards.map((code, at) => card(code, standsFor[at]))));
}

function drawNeed({ group, kind, size, needed, fits }, words, where, add) {
  const goal = capital(words[kind]) + (size ? ` of ${size}` : "");
  const short = needed === 1 ? "1 card short. Any of these completes it:"
    : `${needed} cards short. Any of these helps:`;
  const buttons = fits.map((code) => cardButton(code, "Add", () => add(code, group)));
  const text = element("p", {}, where(group), `${goal}, ${short}`);
  return element("div", { class: "ck-need" }, text, row(buttons));
}
