// The readings of legal cards, drawn. A reading has a meld for each box that holds cards.

import { standsFor, wildsOf } from "shanghai-rules";
import { RANKS, SUITS, capital, card, element, row, short } from "./cards.js";

const MOST_LISTED = 6; // wild cards alone can have dozens of readings, and a lay-down thousands
// What the first card of a meld may stand for, in the order of a menu: sets, and then runs.
const FIRSTS = [
  ...RANKS,
  ...Object.keys(SUITS).flatMap((suit) => ["A", ...RANKS.slice(0, -1)].map((rank) => rank + suit)),
];

export function drawReadings(readings, rules) {
  if (readings.length > MOST_LISTED) return drawPicker(readings, rules);
  return readings.map((melds) => {
    const name = ({ kind }) => element("span", { class: "ck-kind" }, capital(rules.words[kind]));
    const drawn = melds.map((meld) => element("div", {}, name(meld), drawCards(meld, rules)));
    return element("div", { class: "ck-reading" }, ...drawn);
  });
}

function drawCards(meld, rules) {
  const [places, wilds] = [standsFor(meld), wildsOf(meld, rules)];
  return row(meld.cards.map((code, at) => card(code, wilds.includes(at) && places[at])));
}

/** One reading at a time, with a menu for each meld of what it may stand for. */
function drawPicker(readings, rules) {
  const named = readings.map((melds) => melds.map((meld) => nameOf(meld, rules)));
  const parts = readings[0].map((_, at) => {
    const melds = new Map(readings.map((each, index) => [named[index][at], each[at]]));
    const names = [...melds.keys()].sort((x, y) => orderOf(melds.get(x)) - orderOf(melds.get(y)));
    const label = `What ${readings[0].length > 1 ? `meld ${at + 1}` : "the meld"} stands for`;
    const menu = element("select", { "aria-label": label }, ...names.map((n) => new Option(n)));
    menu.disabled = names.length === 1;
    menu.addEventListener("change", () => show(nearestWith(at)));
    return { menu, cards: element("div", {}) };
  });

  // Only whole readings are legal, so a change in one menu may change another menu too.
  function nearestWith(changed) {
    const agrees = (names) => parts.map(({ menu }, at) => menu.value === names[at]);
    const scores = named.map(agrees).map((same) => same[changed] * same.filter(Boolean).length);
    return scores.indexOf(Math.max(...scores));
  }

  function show(index) {
    parts.forEach(({ menu, cards }, at) => {
      menu.value = named[index][at];
      cards.replaceChildren(drawCards(readings[index][at], rules));
    });
  }

  show(0);
  const melds = parts.map(({ menu, cards }) => element("div", {}, menu, cards));
  return [
    element("p", {}, "The player who lays the cards says what they stand for."),
    element("div", { class: "ck-reading" }, ...melds),
  ];
}

const orderOf = (meld) => FIRSTS.indexOf(standsFor(meld)[0]);

function nameOf(meld, { words }) {
  const places = standsFor(meld).map(short);
  const span = meld.kind === "set" ? places.join(" ") : `${places[0]} to ${places.at(-1)}`;
  return `${capital(words[meld.kind])}: ${span}`;
}
