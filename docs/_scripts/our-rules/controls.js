// The controls for each kind of value: which values they can show, and how they are drawn.
//
// `draw` gets the question, its value, and an `edit`. That has `set(value)` for what a field shows
// already, and `reshape(value, focus)` for a value that needs other fields. `split(value)` and
// `join()` go to an answer in several parts, and back to one.

import { element } from "../checker/cards.js";
import { box, button, menu, numberBox, radios, row, ticked } from "./fields.js";
import { drawPoints } from "./points.js";

export const isTable = (value) => value?.constructor === Object;
const isText = (value) => typeof value === "string";
const isTyped = (value) => isText(value) || Number.isInteger(value);
const among = (choices, value) => choices.some(([each]) => each === value);
const isChosen = ({ choices }, value) => among(choices, value);
const alone = ({ key, text }) => ({ id: key, "aria-label": text });
const labelled = (id, text) => element("label", { for: id }, text);

const KINDS = {
  choice: {
    shows: isChosen,
    draw: ({ key, choices }, value, { set }) => radios(key, choices, value, set),
  },
  menu: { shows: isChosen, draw: drawOne },
  number: { shows: ({ empty }, value) => isTyped(value) || value === empty?.[0], draw: drawOne },
  text: {
    shows: (_, value) => isText(value),
    draw: (question, value, { set, start }) => [
      box({ ...alone(question), placeholder: start }, value, (text) =>
        set(text.trim() ? text : start),
      ),
    ],
  },
  cards: {
    shows: (_, value) => isText(value),
    draw: (question, value, { set, start }) => [
      box({ ...alone(question), placeholder: question.none }, String(value), (text) =>
        set(text.trim() ? text : start),
      ),
    ],
  },
  contracts: {
    shows: ({ most }, value) =>
      Array.isArray(value) && value.length > 0 && value.length <= most && value.every(isText),
    draw: drawContracts,
  },
  points: {
    shows: ({ faces, cards }, value) =>
      isTable(value) &&
      Object.entries(value).every(([name, n]) => among([...faces, ...cards], name) && isTyped(n)),
    draw: drawPoints,
  },
  byKind: {
    shows: (question, value) =>
      isTable(value) ? showsKinds(question, value) : isChosen(question, value),
    draw: drawByKind,
  },
  byPlayers: {
    shows: (question, value) =>
      isTable(value) ? showsTable(question, value) : isChosen(question, value),
    draw: drawByPlayers,
  },
};

export function canShow(question, value) {
  const values = question.byRound && Array.isArray(value) ? value : [value];
  return values.every((each) => KINDS[question.kind].shows(question, each));
}

export function drawControls(question, value, edit) {
  return (question.byRound ? drawByRound : KINDS[question.kind].draw)(question, value, edit);
}

function field({ choices, empty }, attributes, value, set) {
  return choices ? menu(attributes, choices, value, set) : numberBox(attributes, value, set, empty);
}

function drawOne(question, value, { set }) {
  return [field(question, alone(question), value, set)];
}

function drawByRound(question, value, edit) {
  const { key, kind } = question;
  const differs = Array.isArray(value);
  const toggle = ticked(
    { type: "checkbox", id: `${key}-by-round` },
    "It depends on the {round}",
    differs,
    (on) => (on ? edit.split(Array(edit.rounds).fill(edit.now())) : edit.join()),
  );
  if (!differs) return [...KINDS[kind].draw(question, value, edit), toggle];
  const rows = value.map((each, at) => {
    const id = `${key}-${at}`;
    const set = (chosen) => edit.set(edit.now().with(at, chosen));
    return row(labelled(id, `{Round} ${at + 1}`), field(question, { id }, each, set));
  });
  return [...rows, toggle];
}

function drawContracts({ key, most }, value, { now, set, reshape, removeRound }) {
  const rows = value.map((text, at) => {
    const [id, round] = [`${key}-${at}`, at + 1];
    const remove = () => removeRound(at, `${key}-${Math.min(at, value.length - 2)}-remove`);
    return row(
      element("label", { for: id, class: "or-count" }, String(round)),
      box({ id, "aria-label": `{Round} ${round}`, autocapitalize: "off" }, text, (typed) =>
        set(now().with(at, typed)),
      ),
      value.length > 1 && button(`${id}-remove`, "×", remove, `Remove {round} ${round}`),
    );
  });
  const add = () => reshape([...now(), now().at(-1)], `${key}-${value.length}`);
  return [...rows, value.length < most && button(`${key}-add`, "Add {a round}", add)];
}

function showsKinds({ kinds, choices }, table) {
  const hasEach = kinds.every(([kind]) => among(choices, table[kind]));
  return hasEach && Object.keys(table).length === kinds.length;
}

function drawByKind({ key, kinds, choices }, value, { now, set, split, join }) {
  const forEachKind = () => Object.fromEntries(kinds.map(([kind]) => [kind, now()]));
  const toggle = ticked(
    { type: "checkbox", id: `${key}-by-kind` },
    "It differs for {sets} and {runs}",
    isTable(value),
    (on) => (on ? split(forEachKind()) : join()),
  );
  if (!isTable(value)) return [...radios(key, choices, value, set), toggle];
  const rows = kinds.map(([kind, text]) => {
    const id = `${key}-${kind}`;
    const setKind = (chosen) => set({ ...now(), [kind]: chosen });
    return row(labelled(id, text), menu({ id }, choices, value[kind], setKind));
  });
  return [...rows, toggle];
}

function showsTable({ players, counts }, table) {
  const rows = Object.entries(table);
  const isSize = (most) => players.some(([size]) => String(size) === most);
  return rows.length > 0 && rows.every(([most, count]) => isSize(most) && among(counts, count));
}

function drawByPlayers(question, value, edit) {
  const { key, players, counts, choices } = question;
  const toggle = ticked(
    { type: "checkbox", id: `${key}-by-players` },
    "It depends on how many play",
    isTable(value),
    (on) => {
      if (!on) return edit.join();
      const count = among(counts, edit.now()) ? edit.now() : 2;
      edit.split({ 4: count, [players.at(-1)[0]]: count });
    },
  );
  if (isTable(value)) return [...drawTable(question, value, edit), toggle];
  return [menu(alone(question), choices, value, edit.set), toggle];
}

// Each row is the most players that it serves, and their count. An object keeps those in order.
function drawTable({ key, players, counts }, table, { reshape }) {
  const sizes = Object.keys(table).map(Number);
  const rows = sizes.map((most, at) => {
    const id = `${key}-${at}`;
    const { [most]: count, ...others } = table;
    const between = players.filter(([n]) => !(n <= sizes[at - 1] || n >= sizes[at + 1]));
    const sizeMenu = between.map(([n]) => [n, `Up to ${n} players`]);
    const remove = () => reshape(others, `${key}-add`);
    return row(
      menu({ id, "aria-label": `Players, line ${at + 1}` }, sizeMenu, most, (size) =>
        reshape({ ...others, [size]: count }),
      ),
      menu({ id: `${id}-count`, "aria-label": `For up to ${most} players` }, counts, count, (n) =>
        reshape({ ...others, [most]: n }),
      ),
      sizes.length > 1 && button(`${id}-remove`, "×", remove, `Remove line ${at + 1}`),
    );
  });
  const free = players.map(([n]) => n).filter((n) => !sizes.includes(n));
  const size = free.find((n) => n > sizes.at(-2)) ?? free.at(-1);
  const add = () => {
    const before = sizes.filter((n) => n < size);
    reshape({ ...table, [size]: table[before.at(-1) ?? sizes[0]] }, `${key}-${before.length}`);
  };
  return [...rows, size && button(`${key}-add`, "Add a line", add)];
}
