// Cards drawn as cards. All text goes in as text nodes, never as markup.

export const SUITS = {
  C: { sign: "♣", name: "clubs" },
  D: { sign: "♦", name: "diamonds", red: true },
  H: { sign: "♥", name: "hearts", red: true },
  S: { sign: "♠", name: "spades" },
};
export const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];
const RANK_NAMES = { J: "jack", Q: "queen", K: "king", A: "ace" };

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children.filter(Boolean));
  return made;
}

// A card such as "10H", or a bare rank, which is what a joker in a set stands for.
function parts(code) {
  const suit = SUITS[code.at(-1)];
  // U+FE0E keeps a phone from drawing the sign as an emoji.
  return suit ? { ...suit, rank: code.slice(0, -1), sign: `${suit.sign}\ufe0e` } : { rank: code };
}

export function spoken(code) {
  if (code === "JK") return "joker";
  const { rank, name } = parts(code);
  return (RANK_NAMES[rank] ?? rank) + (name ? ` of ${name}` : "");
}

export function short(code) {
  const { rank, sign = "" } = parts(code);
  return rank + sign;
}

function face(tag, attributes, code, standsFor) {
  const joker = code === "JK";
  const { rank, sign, red } = joker ? { rank: "★" } : parts(code);
  const drawn = element(tag, { ...attributes, "data-card": code });
  drawn.className = `ck-card ${joker ? "ck-joker" : red ? "ck-red" : ""}`;
  if (standsFor) {
    const place = parts(standsFor);
    drawn.classList.add("ck-wild");
    const style = `ck-stands ${place.red ? "ck-red" : ""}`;
    drawn.append(
      element("span", {}, rank, sign),
      element("span", { class: style }, place.rank, place.sign),
    );
  } else {
    const below = joker ? element("small", {}, "Joker") : element("span", {}, sign);
    drawn.append(element("span", {}, rank), below);
  }
  return drawn;
}

export function card(code, standsFor) {
  const label = spoken(code) + (standsFor ? ` as ${spoken(standsFor)}` : "");
  return face("span", { role: "img", "aria-label": label }, code, standsFor);
}

export function cardButton(code, verb, act) {
  const button = face("button", { type: "button", "aria-label": `${verb} ${spoken(code)}` }, code);
  button.addEventListener("click", act);
  return button;
}

/** Tints the buttons of the cards that can be wild, and says so to a screen reader. */
export function markWilds(holder, wilds) {
  for (const button of holder.querySelectorAll("button[data-card]:not(.ck-joker)")) {
    const isWild = button.classList.toggle("ck-wild", wilds.includes(button.dataset.card));
    if (button.matches(".ck-fault")) continue; // it keeps the description of its fault
    if (isWild) button.setAttribute("aria-description", "can be wild");
    else button.removeAttribute("aria-description");
  }
}

export function row(cards) {
  return element("div", { class: "ck-row" }, ...cards);
}
