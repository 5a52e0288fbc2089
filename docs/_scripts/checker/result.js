// The answer, drawn: the readings, or the refusal and what the cards still need.

import { standsFor } from "shanghai-rules";
import { card, cardButton, element, row } from "./cards.js";

const MOST_SHOWN = 60; // a hand full of jokers can have thousands of readings

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export function headline({ errors, verdict }, prompt) {
  if (errors.length) return ["unread", "Can't check this"];
  if (!verdict) return ["empty", prompt];
  if (!verdict.ok) return verdict.onCourse ? ["short", "Not legal yet"] : ["illegal", "Not legal"];
  if (verdict.depends) return ["depends", "Legal only if the meld lies as shown below"];
  const count = verdict.readings.length;
  return ["legal", count === 1 ? "Legal" : `Legal, with ${count} readings`];
}

/** The parts worth reading aloud after every change. */
export function reasons({ errors, verdict }, { where, link }) {
  const note = ({ box, message }, ...more) => element("p", {}, where(box), message, ...more);
  const notes = errors.map((each) => note(each));
  const fault = verdict?.fault;
  if (!fault) return notes;
  return [...notes, note(fault, " ", element("a", { href: link(fault.code) }, "Read the rule"))];
}

export function details({ readings, needs = [] }, context) {
  const shown = readings.slice(0, MOST_SHOWN).map((melds) => {
    return element("div", { class: "ck-reading" }, ...melds.map((meld) => drawMeld(meld, context)));
  });
  if (readings.length > MOST_SHOWN) {
    shown.push(element("p", {}, `These are the first ${MOST_SHOWN}.`));
  }
  return [...shown, ...needs.map((need) => drawNeed(need, context))];
}

function drawMeld(meld, { words }) {
  const cards = standsFor(meld).map((place, at) => {
    const code = meld.cards[at];
    const isItself = code !== "JK" && code.startsWith(place);
    return card(code, isItself ? null : place);
  });
  const name = element("span", { class: "ck-kind" }, capital(words[meld.kind]));
  return element("div", {}, name, row(cards));
}

function drawNeed({ box, kind, size, needed, fits }, { words, where, add }) {
  const goal = capital(words[kind]) + (size ? ` of ${size}` : "");
  const short =
    needed === 1
      ? "1 card short. Any of these completes it:"
      : `${needed} cards short. Any of these helps:`;
  const buttons = fits.map((code) => cardButton(code, "Add", () => add(code, box)));
  const text = element("p", {}, where(box), `${goal}, ${short}`);
  return element("div", { class: "ck-need" }, text, row(buttons));
}
