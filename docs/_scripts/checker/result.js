// The answer, drawn: the readings, or the refusal and what the cards still need.

import { capital, cardButton, element, row } from "./cards.js";
import { drawReadings } from "./readings.js";

export function headline({ errors, verdict }, prompt) {
  if (errors.length) return ["unread", "Can't check this"];
  if (!verdict) return ["empty", prompt];
  if (!verdict.ok) return verdict.onCourse ? ["short", "Not legal yet"] : ["illegal", "Not legal"];
  if (verdict.depends) return ["depends", "Legal only if the meld lies as shown below"];
  if (verdict.moved?.length) return ["depends", "Legal only with a wild card moved"];
  const count = verdict.readings.length;
  return ["legal", count === 1 ? "Legal" : `Legal, with ${count} readings`];
}

/** The parts worth reading aloud after every change. */
export function reasons({ errors, verdict }, { where, link }) {
  const note = ({ box, message }, ...more) => element("p", {}, where(box), message, ...more);
  const notes = errors.map((each) => note(each));
  const fault = verdict?.fault;
  const message = "It isn't legal in the order given. The wild card must lie as shown below.";
  if (!fault) return [...notes, ...(verdict?.moved ?? []).map((box) => note({ box, message }))];
  return [...notes, note(fault, " ", element("a", { href: link(fault.code) }, "Read the rule"))];
}

export function details({ readings, courses = [] }, context) {
  const drawn = courses.flatMap((course) => drawCourse(course, context));
  return [...drawReadings(readings, context.rules), ...drawn];
}

function drawCourse({ choice, needed, onCourse, needs }, context) {
  const state = needed ? cardsShort(needed) : "complete";
  const text = onCourse ? `For ${choice}: ${state}` : `The nearest choice is ${choice}`;
  const heading = choice && element("p", { class: "ck-choice" }, text);
  return [heading, ...needs.map((need) => drawNeed(need, context))].filter(Boolean);
}

const cardsShort = (count) => `${count} ${count === 1 ? "card" : "cards"} short`;

function drawNeed({ box, kind, size, pure, needed, fits, violations }, { rules, where, add }) {
  const goal = capital((pure ? "pure " : "") + rules.words[kind]) + (size ? ` of ${size}` : "");
  const offer = `Any of these ${needed === 1 ? "completes it" : "helps"}:`;
  const short = `${goal}, ${cardsShort(needed)}. ${offer}`;
  const mend = `${goal}: adding any of these would make it legal:`;
  const buttons = fits.map((code) => cardButton(code, "Add", () => add(code, box)));
  const text = element("p", {}, where(box), violations.length ? mend : short);
  return element("div", { class: "ck-need" }, text, row(buttons));
}
