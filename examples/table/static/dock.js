// Draws the player's own corner: the question, its buttons, the trays and the hand.
import { card, inMeld } from "./cards.js";
import { $, classes, fill, h, spendClick } from "./dom.js";
import { codeOf } from "./hand.js";
import { isTimed, label, prompt } from "./prompts.js";
import { readingButtons } from "./readings.js";

export function drawDock(screen, hand) {
  const { view, sorted, news } = screen;
  const { kept, advice } = hand;
  const order = kept.byRank ? sorted.rank : sorted.suit;
  const loose = hand.ids
    .filter((id) => !view.hands && !kept.trays.some((tray) => tray.ids.includes(id)))
    .sort((a, b) => order.indexOf(codeOf(a)) - order.indexOf(codeOf(b)));
  const fits = [...advice.fits, ...screen.moves.filter((move) => "target" in move).map((move) => move.card)];
  fill("hand", loose.map((id) => looseCard(id, fits.includes(codeOf(id)), hand)));
  fill("choices", !view.hands && screen.choices.length > 1 && choiceButtons(screen, hand));
  fill("trays", !view.hands && kept.trays.map((_, index) => tray(screen, index, hand)));
  fill("prompt", prompt(screen, kept));
  fill("moves", buttons(screen, hand));
  fill("news", news);
  fill("note", advice.note);
  fill("sort", kept.byRank ? "By suit" : "By rank");
  $("ask-hint").hidden = Boolean(view.hands);
  $("sort").hidden = !loose.length;
  $("arrange").hidden = Boolean(view.hands) || !screen.choices.length;
}

export function runClock(screen) {
  $("clock").getAnimations().forEach((animation) => animation.cancel());
  $("dock").className = classes({ timed: isTimed(screen) });
  if (!isTimed(screen)) return;
  const [left, whole] = screen.clock;
  $("clock").animate({ width: [`${(100 * left) / (whole || 1)}%`, "0%"] }, left * 1000);
}

function looseCard(id, fits, hand) {
  const picked = hand.picked.includes(id);
  const blamed = picked && hand.advice.blamed.includes(id);
  const className = classes({ picked, blamed, fits: fits && !picked, fresh: hand.fresh.includes(id) });
  const onclick = () => hand.change(() => hand.pick(picked ? hand.picked.filter((other) => other !== id) : [...hand.picked, id]));
  const wild = hand.screen.wilds.includes(codeOf(id));
  return Object.assign(card(codeOf(id), { className, onclick, wild }), { id, ariaPressed: picked });
}

function choiceButtons({ choices }, hand) {
  return choices.map(({ name }, choice) => h("button", {
    id: `choice-${choice}`,
    ariaPressed: choice === hand.kept.choice,
    onclick: () => hand.change(() => hand.choose(choice)),
  }, name));
}

function tray(screen, index, hand) {
  const kept = hand.kept.trays[index];
  const advice = hand.advice.trays[index] ?? {};
  const { note, spoilt, takes_picked, order = [], meld } = advice;
  const place = (ids) => hand.change(() => {
    Object.assign(kept, { ids, reading: null });
    hand.pick([]);
  });
  const add = () => {
    if (!hand.picked.length) return;
    spendClick();
    place([...kept.ids, ...hand.picked]);
  };
  // Until new advice comes, the old advice may list cards that have since moved.
  const ids = [...new Set([...order, ...kept.ids])].filter((id) => kept.ids.includes(id));
  const cards = ids.map((id) => Object.assign(card(codeOf(id), {
    className: classes({ blamed: hand.advice.blamed.includes(id) }),
    ...(meld ? inMeld(meld, order.indexOf(id)) : { wild: screen.wilds.includes(codeOf(id)) }),
    // With cards picked, all of the tray is a place to put them.
    onclick: () => hand.picked.length || place(kept.ids.filter((other) => other !== id)),
  }), { id }));
  const readings = readingButtons(index, advice, (number) => hand.change(() => (kept.reading = number)));
  const { name } = kept;
  const slot = { id: `tray-${index}`, className: "slot", ariaLabel: `Add to the ${name}`, ariaDisabled: !hand.picked.length };
  const className = classes({ tray: true, good: meld, bad: spoilt, target: takes_picked });
  return h("div", { className, onclick: ({ target }) => target.closest(".reading") || add() },
    h("small", {}, h("strong", {}, name), " ", cards.length > 0 && h("span", {}, note)),
    h("div", { className: "row" }, h("div", { className: "cards" }, cards), h("button", slot, "+")),
    readings.length > 0 && h("div", { className: "row" }, readings));
}

function buttons({ view }, hand) {
  if (view.phase === "round-over") {
    const onclick = () => hand.move({ type: "deal" });
    return h("button", { id: "deal", className: "primary", onclick }, `Deal the next ${view.rules.words.round}`);
  }
  if (view.is_over) return h("button", { className: "primary", onclick: () => location.assign("/") }, "New game");
  // A move on a meld is made at the meld, but a call with no choice of place gets a button too.
  const calls = hand.moves().filter((move) => move.type === "call-shanghai");
  const moves = [...(calls.length === 1 ? calls : []), ...hand.moves().filter((move) => !("target" in move))];
  const button = (move, id, primary) =>
    h("button", { id, className: classes({ primary }), onclick: () => hand.act(move) }, label(move, view));
  // A card that can't be discarded gets a plain button, since the refusal says why.
  const barred = view.phase === "play" && view.to_act === view.seat && hand.only() && !moves.some((move) => move.type === "discard");
  return [
    ...readingButtons("new", hand.advice.new_meld ?? {}, (number) => hand.change(() => (hand.reading = number))),
    ...moves.map((move) => button(move, move.type + (move.shanghai ? "-call" : ""), move.type !== "pass")),
    barred && button({ type: "discard", card: hand.only() }, "try-discard", false),
  ];
}
