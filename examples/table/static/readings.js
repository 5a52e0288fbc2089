// Lets the player say what a meld stands for, and in what order its cards lie.
import { meldName, symbol } from "./cards.js";
import { $, classes, fill, h, spendClick } from "./dom.js";

const MOST_BUTTONS = 4; // more readings than this go in a dialog

const orderName = (meld) => meld.cards.map(symbol).join(" ");
const suitOf = (meld) => meld.stands_for[0].match(/[SHDC]?$/)[0]; // a set has none

/** The buttons for a choice of reading. `choose` is given the number of the reading. */
export function readingButtons(id, { meld, readings = [], orders = [] }, choose) {
  const buttons = (prefix, question, melds, name, most) => {
    const button = (each) => h("button", {
      id: `${prefix}-${id}-${each.number}`,
      className: classes({ reading: true, red: /[HD]/.test(suitOf(each)) && name === meldName }),
      ariaPressed: Boolean(meld) && name(each) === name(meld),
      onclick: () => choose(each.number),
    }, name(each));
    if (melds.length <= most) return melds.length > 1 ? melds.map(button) : [];
    const onclick = () => ask(question, melds, button);
    const className = classes({ reading: true, primary: !meld });
    return [h("button", { id: `${prefix}-${id}`, className, ariaHasPopup: "dialog", onclick }, meld ? `${name(meld)} ▾` : question)];
  };
  // Orders always go in the dialog: beside the readings, they would look like more of them.
  return [...buttons("reading", "Say what it is", readings, meldName, MOST_BUTTONS), ...buttons("order", "Order the cards", orders, orderName, 1)];
}

/** The dialog has a row for each suit. It lies outside the dock, so a redraw leaves it open. */
function ask(question, melds, button) {
  spendClick();
  fill("question", question);
  fill("answers", [...new Set(melds.map(suitOf))].sort().map((suit) =>
    h("div", { className: "row" }, melds.filter((meld) => suitOf(meld) === suit).map(button))));
  $("answers").onclick = ({ target }) => {
    if (!target.matches("button")) return;
    spendClick();
    $("readings").close();
  };
  $("readings").showModal();
}
