// Draws what everyone sees: the players, the piles, the melds and the score sheet.
import { card, symbol, wildAs } from "./cards.js";
import { $, classes, fill, h } from "./dom.js";

export function drawBoard(screen, hand) {
  const { view, names, contracts, log } = screen;
  $("game").dataset.step = view.step;
  $("game").dataset.phase = view.phase;
  document.title = `${hand.moves().length || view.to_act === view.seat ? "● " : ""}Shanghai`;
  fill("round", `${view.rules.words.round} ${view.round} of ${contracts.length}`);
  fill("contract", contracts[view.round - 1]);
  fill("players", names.map((_, seat) => player(screen, seat)));
  fill("piles", !view.hands && piles(view, hand));
  fill("latest", log[0]);
  fill("melds", view.hands && showdown(screen), screen.melds.map((_, target) => meld(screen, target, hand)));
  fill("scores", scoreSheet(screen));
  fill("log", log.map((line) => h("li", {}, line)));
}

function player({ view, names }, seat) {
  const buys = view.buys_left[seat];
  const badges = [
    seat === view.dealer && "dealer",
    view.down[seat] && "down",
    buys !== null && `${view.rules.words.buy} ×${buys}`.replaceAll(" ", "\u00a0"),
  ];
  return h("li", { className: classes({ you: seat === view.seat, turn: !view.hands && seat === view.turn }) },
    h("span", { className: "count", title: "Cards in hand" }, view.hand_sizes[seat]),
    h("div", {},
      h("strong", {}, names[seat]),
      h("small", {}, badges.filter(Boolean).join(" · "))));
}

function piles(view, hand) {
  const pile = (id, label, top, types) => {
    const move = hand.moves().find((m) => types.includes(m.type) && !m.shanghai);
    const className = classes({ pile: true, target: move });
    return h("button", { id, className, disabled: !move, onclick: () => hand.act(move) }, top, label);
  };
  const top = view.discards.at(-1);
  return [
    pile("stock", `Stock · ${view.stock_size}`, h("span", { className: "card back" }), ["draw-stock"]),
    pile("discards", view.offer ? "On offer" : "Discards",
      top ? card(top) : h("span", { className: "card gap" }), ["draw-discard", "discard", "buy"]),
  ];
}

function showdown({ view, names }) {
  const { scores } = view.results.at(-1);
  return h("div", { id: "showdown" }, view.hands.map((cards, seat) => h("div", { className: "meld" },
    h("small", {}, `${names[seat]} scores ${scores[seat]}`),
    h("div", { className: "cards" }, cards.length ? cards.map((code) => card(code)) : h("em", {}, "Out!")))));
}

function meld({ view, names, melds }, target, hand) {
  const { cards, stands_for } = melds[target];
  const moves = hand.moves().filter((move) => move.target === target);
  const slots = (low) => moves.filter((move) => (move.end === "low") === low).map((move) => {
    const swap = move.type === "swap-joker";
    const ariaLabel = `${swap ? "Swap" : "Add"} ${symbol(move.card ?? view.offer)} ${move.end ?? "here"}`;
    const label = swap ? `⇄ ${symbol(stands_for[move.at] ?? "")}` : "+";
    return h("button", { className: "slot", ariaLabel, onclick: () => hand.act(move) }, label);
  });
  return h("div", { className: classes({ meld: true, target: moves.length }) },
    h("small", {}, names[view.table[target].owner]),
    h("div", { className: "row" }, slots(true),
      h("div", { className: "cards" }, cards.map((code, i) => card(code, { standsFor: wildAs(melds[target], i) }))),
      slots(false)));
}

function scoreSheet({ view, names, contracts }) {
  const row = (tag, className, title, head, cells) =>
    h("tr", { className, title }, h("th", {}, head), cells.map((cell) => h(tag, {}, cell)));
  // A game set up in the middle has no results for its first rounds.
  const skipped = view.round - view.results.length - (view.hands ? 0 : 1);
  return [
    row("th", "", "", "", names),
    ...contracts.map((contract, n) => row("td", classes({ now: n + 1 === view.round }), contract,
      n + 1, view.results[n - skipped]?.scores ?? names.map(() => ""))),
    row("td", "total", "", "Total", view.totals),
  ];
}
