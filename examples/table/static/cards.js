// Draws a card, such as "10H" or "JK", as SVG on a face of 100 by 140.
import { classes, h } from "./dom.js";

const SIGNS = { S: "♠", H: "♥", D: "♦", C: "♣" };
const SHAPES = {
  H: "M0 9C-3 4-9 1-9-4a4.6 4.6 0 0 1 9-1.5a4.6 4.6 0 0 1 9 1.5C9 1 3 4 0 9Z",
  D: "M0-10Q3-4 7.5 0Q3 4 0 10Q-3 4-7.5 0Q-3-4 0-10Z",
  S: "M0-10C3-5 9-2 9 2.5a4.2 4.2 0 0 1-8 1.5Q1 8 4 10H-4Q-1 8-1 4a4.2 4.2 0 0 1-8-1.5C-9-2-3-5 0-10Z",
  C: "M-2.5-1.5a4.6 4.6 0 1 1 5 0A4.6 4.6 0 1 1 1 4Q1 8 4 10H-4Q-1 8-1 4A4.6 4.6 0 1 1-2.5-1.5Z",
};
// For each rank: the rows that have a pip in both side columns, and those with one in the middle.
const PIPS = {
  2: [[], [30, 110]],
  3: [[], [30, 70, 110]],
  4: [[30, 110], []],
  5: [[30, 110], [70]],
  6: [[30, 70, 110], []],
  7: [[30, 70, 110], [50]],
  8: [[30, 70, 110], [50, 90]],
  9: [[30, 57, 83, 110], [70]],
  10: [[30, 57, 83, 110], [43, 97]],
};
const HATS = {
  K: "M41 37l-2-13 6 6 5-8 5 8 6-6-2 13Z",
  Q: "M41 37l-1-8q4 3 6-2q2 2 4-3q2 5 4 3q2 5 6 2l-1 8Z",
  J: "M39 37q0-10 12-9l13-5-5 8q3 3 2 6Z",
};
const STAR = "M15 58l2.9 7.5 8.1.5-6.3 5.1 2.1 7.9-6.8-4.4-6.8 4.4 2.1-7.9-6.3-5.1 8.1-.5Z";
const PLURALS = { J: "Jacks", Q: "Queens", K: "Kings", A: "Aces" };
const [GOLD, BLUE, RED, SKIN, PURPLE] = ["#e0ab3c", "#2b4f8c", "#c2222e", "#f8dfc0", "#6b3494"];

function svg(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

const path = (d, fill) => svg("path", { d, fill });
const dot = (cx, cy, r, fill) => svg("circle", { cx, cy, r, fill });
const bothWays = (draw) => [0, 180].map((a) => svg("g", { transform: `rotate(${a} 50 70)` }, ...draw()));
const head = () => [dot(50, 43, 8, SKIN), dot(47, 42, 0.9, "#222"), dot(53, 42, 0.9, "#222")];

function pip(suit, x, y, scale) {
  const transform = `translate(${x} ${y}) scale(${scale}) rotate(${y > 70 ? 180 : 0})`;
  return svg("path", { d: SHAPES[suit], transform });
}

function middle(rank, suit) {
  if (rank === "A") return [pip(suit, 50, 70, 2.4)];
  if (rank in PIPS) {
    const [sides, centre] = PIPS[rank];
    const places = [...sides.flatMap((y) => [[36, y], [64, y]]), ...centre.map((y) => [50, y])];
    return places.map(([x, y]) => pip(suit, x, y, 0.8));
  }
  const frame = { x: 29, y: 19, width: 42, height: 102, rx: 3, fill: "#fbf1d6", stroke: GOLD };
  return [svg("rect", frame), ...bothWays(() => [
    path(rank === "Q" ? "M41 36h18l4 21H37Z" : "M41 36h18l2 13H39Z", "#7a4a22"),
    path("M30 70q0-16 14-18h12q14 2 14 18Z", "HD".includes(suit) ? RED : BLUE),
    path("M42 52l8 11 8-11 4 2-12 16-12-16Z", GOLD),
    ...head(),
    path(rank === "K" ? "M42 45q8 3 16 0q-1 9-8 13q-7-4-8-13Z" : "M47 46q3 3 6 0Z", "#a3542c"),
    path(HATS[rank], rank === "J" ? BLUE : GOLD),
  ])];
}

function joker() {
  const jester = svg("g", { transform: "translate(-27 0) scale(1.6)" },
    path("M50 49l15 7-8 1 1 8-8-5-8 5 1-8-8-1Z", BLUE), ...head(), path("M46 45q4 5 8 0Z", RED),
    path("M42 39q-2-8-9-6q6-10 17 2q11-12 17-2q-7-2-9 6Z", RED),
    path("M45 38q0-11 5-17q5 6 5 17Z", BLUE),
    dot(33, 34, 2, GOLD), dot(67, 34, 2, GOLD), dot(50, 21, 2, GOLD));
  return [jester, ...[..."JOKER"].map((c, i) => svg("text", { x: 14, y: 22 + i * 18, class: "small" }, c))];
}

function face(code) {
  if (code === "JK") return joker();
  const [rank, suit] = [code.slice(0, -1), code.at(-1)];
  const width = rank === "10" ? { textLength: 26, lengthAdjust: "spacingAndGlyphs" } : {};
  const corner = () => [svg("text", { x: 16, y: 28, ...width }, rank), pip(suit, 15, 44, 1)];
  return [...middle(rank, suit), ...bothWays(corner)];
}

/** A wild card has a purple edge, and a star unless it is a joker. */
const wildMarks = (code) => [
  svg("rect", { x: 2, y: 2, width: 96, height: 136, rx: 6, fill: "none", stroke: PURPLE, "stroke-width": 4 }),
  ...(code === "JK" ? [] : [path(STAR, PURPLE)]),
];

export const symbol = (code) => (code === "JK" ? "Joker" : code.replace(/[SHDC]$/, (s) => SIGNS[s]));

/** What a meld stands for: "Kings", or "5♥–8♥". */
export function meldName({ stands_for: [low, ...rest] }) {
  return /[SHDC]$/.test(low) ? `${symbol(low)}–${symbol(rest.at(-1))}` : PLURALS[low] ?? `${low}s`;
}

/** How the card at index `i` of a meld is drawn. In its own place, a card may not be wild. */
export const inMeld = ({ wilds, stands_for }, i) => (wilds.includes(i) ? { wild: true, standsFor: stands_for[i] } : {});

export function card(code, { className = "", onclick, wild, standsFor } = {}) {
  const node = h(onclick ? "button" : "span",
    { className: `card ${classes({ red: /[HD]$/.test(code), wild })} ${className}`, onclick, role: onclick ? null : "img" },
    svg("svg", { viewBox: "0 0 100 140" }, ...face(code), ...(wild ? wildMarks(code) : [])),
    standsFor && h("b", {}, symbol(standsFor)));
  node.ariaLabel = symbol(code) + (standsFor ? ` as ${symbol(standsFor)}` : wild && code !== "JK" ? ", wild" : "");
  node.dataset.card = code;
  return node;
}
