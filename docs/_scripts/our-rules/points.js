// The control for what cards are worth: a box for each rank, and a line for each single card.

import { element } from "../checker/cards.js";
import { button, menu, numberBox, row } from "./fields.js";

export function drawPoints(question, value, edit) {
  // The answer has only the ranks and cards whose points aren't the variant's.
  function answerOf(entries) {
    const own = entries.filter(([name, points]) => points !== edit.start[name]);
    return own.length ? Object.fromEntries(own) : edit.start;
  }
  const table = {
    pointsOf: (name) => edit.now()[name] ?? edit.start[name],
    setPoints: (name, points) =>
      edit.set(answerOf(Object.entries({ ...edit.now(), [name]: points }))),
    rewrite: (change, focus) => edit.reshape(answerOf(change(Object.entries(edit.now()))), focus),
  };
  return [drawRanks(question, table), ...drawSingleCards(question, Object.keys(value), table)];
}

function drawRanks({ key, faces }, { pointsOf, setPoints }) {
  const cells = faces.map(([face, text]) => {
    const points = numberBox({ id: `${key}-${face}` }, pointsOf(face), (n) => setPoints(face, n));
    return element("label", {}, text, points);
  });
  return element("div", { class: "or-points" }, ...cells);
}

function drawSingleCards({ key, cards }, names, { pointsOf, setPoints, rewrite }) {
  const texts = new Map(cards);
  const singled = names.filter((name) => texts.has(name));
  const rows = singled.map((card, at) => {
    const [id, text] = [`${key}-card-${at}`, texts.get(card)];
    const offered = cards.filter(([each]) => each === card || !singled.includes(each));
    const replace = (chosen) =>
      rewrite((all) => all.map(([name, points]) => [name === card ? chosen : name, points]));
    const remove = () => rewrite((all) => all.filter(([name]) => name !== card), `${key}-add`);
    return row(
      menu({ id, "aria-label": `Single card ${at + 1}` }, offered, card, replace),
      numberBox({ id: `${id}-points`, "aria-label": `Points for ${text}` }, pointsOf(card), (n) =>
        setPoints(card, n),
      ),
      button(`${id}-remove`, "×", remove, `Remove ${text}`),
    );
  });
  const next = [...texts.keys()].findLast((card) => !singled.includes(card));
  // A new line starts with the points of its card's rank, so it changes nothing until it is edited.
  const add = () =>
    rewrite((all) => [...all, [next, pointsOf(next.slice(0, -1))]], `${key}-card-${rows.length}`);
  return [...rows, next && button(`${key}-add`, "Give one card its own value", add)];
}
