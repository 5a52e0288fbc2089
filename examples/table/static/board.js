// Draws what everyone sees: the players, the piles, the melds and the score sheet.
import { card, inMeld, meldName, symbol } from "./cards.js";
import { $, classes, fill, h, warn } from "./dom.js";

const MOST_COLUMNS = 5; // with more players, the score sheet gives each a row

export function drawBoard(screen, hand) {
  const { view, names, contracts, log } = screen;
  $("game").dataset.step = view.step;
  $("game").dataset.phase = view.phase;
  document.title = `${hand.moves().length || view.to_act === view.seat ? "● " : ""}Shanghai`;
  fill("round", `${view.rules.words.round} ${view.round} of ${contracts.length}`);
  // The dock lists a contract's choices, which would crowd a phone's header.
  fill("contract", screen.choices.length > 1 ? "Your choice" : contracts[view.round - 1]);
  fill("players", names.map((_, seat) => player(screen, seat)));
  fill("piles", !view.hands && piles(screen, hand));
  fill("latest", log[0]);
  fill("melds", view.hands && showdown(screen), screen.melds.map((_, target) => meld(screen, target, hand)));
  fill("scores", scoreSheet(screen));
  $("scores").className = classes({ crowded: names.length > MOST_COLUMNS });
  fill("log", log.map((line) => h("li", {}, line)));
}

let revealed;

/** When other melds begin to glow or the felt is resized, scroll the felt, but not the page, to the first of them. */
export function revealTarget() {
  const targets = [...document.querySelectorAll("#melds .target")];
  const key = `${$("game").dataset.step} ${$("felt").clientHeight} ${targets.map((target) => target.id)}`;
  if (targets.length && key !== revealed) {
    const [meld, felt] = [targets[0], $("felt")].map((node) => node.getBoundingClientRect());
    const margin = 16;
    $("felt").scrollTop += Math.min(meld.top - felt.top - margin, Math.max(0, meld.bottom - felt.bottom + margin));
  }
  revealed = key;
}

/** A question is timed, so what it is about mustn't be out of sight. */
export function revealQuestion() {
  scrollTo(0, 0);
  $("felt").scrollTop += $("piles").getBoundingClientRect().top - $("felt").getBoundingClientRect().top - 4;
  revealed = null;
  revealTarget();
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

function piles({ view, wilds }, hand) {
  const pile = (id, label, top, types, attempt) => {
    const move = hand.moves().find((m) => types.includes(m.type) && !m.shanghai);
    const className = classes({ pile: true, target: move });
    return h("button", { id, className, onclick: () => hand.act(move ?? attempt) }, top, label);
  };
  const top = view.discards.at(-1);
  return [
    pile("stock", `Stock · ${view.stock_size}`, h("span", { className: "card back" }), ["draw-stock"], { type: "draw-stock" }),
    pile("discards", view.offer ? "On offer" : "Discards",
      top ? card(top, { wild: wilds.includes(top) }) : h("span", { className: "card gap" }), ["draw-discard", "discard", "buy"],
      hand.only() ? { type: "discard", card: hand.only() } : { type: view.phase === "buy" ? "buy" : "draw-discard" }),
  ];
}

const FEATS = {
  perfect_cut: "a perfect cut",
  one_turn: "going out in one turn",
  clean: "going out in one turn with no wild card",
};

function showdown({ view, names, wilds, bonuses }) {
  const { scores } = view.results.at(-1);
  return h("div", { id: "showdown" }, view.hands.map((cards, seat) => h("div", { className: "meld" },
    h("small", {}, `${names[seat]} scores ${scores[seat]}`),
    Object.entries(bonuses[seat]).map(([feat, points]) => h("small", { className: "bonus" }, `Bonus for ${FEATS[feat]}: ${points}`)),
    h("div", { className: "cards" }, cards.length ? cards.map((code) => card(code, { wild: wilds.includes(code) })) : h("em", {}, "Out!")))));
}

function meld({ view, names, melds, wilds: canBeWild }, target, hand) {
  const { cards, stands_for, wilds } = melds[target];
  // A swap that sends the wild card onward is offered where that card would land.
  const moves = hand.moves().filter((move) => (move.onto ?? move.target) === target);
  const slots = moves.map((move, i) => {
    const swap = move.type === "swap-joker";
    const wild = swap && symbol(melds[move.target].cards[move.at]);
    const [what, label] = !swap ? [`Add ${symbol(move.card ?? view.offer)}`, "+"]
      : "onto" in move ? [`Swap ${symbol(move.card)}, and put the ${wild}`, `⇄ ${wild}`]
      : [`Swap ${symbol(move.card)} for the ${wild}`, `⇄ ${wild}`];
    const ariaLabel = `${what} ${move.end ?? "here"}`;
    return h("button", { id: `slot-${target}-${i}`, className: classes({ slot: true, swap }), ariaLabel }, label);
  });
  const meant = wilds.some((i) => stands_for[i] === hand.only()) ? "swap-joker" : "lay-off";
  const onclick = (event) => {
    if (moves.length) hand.act(moves[nearest(slots, event)]);
    else if (hand.only()) hand.act({ type: meant, card: hand.only(), target });
    else if (hand.picked.length) warn("Pick just one card, and then tap the meld.");
  };
  const at = (low) => slots.filter((_, i) => (moves[i].end === "low") === low);
  // With no slot to press, the owner's name is the keyboard's way to try a card here.
  const owner = names[view.table[target].owner];
  const tryHere = hand.only() && !moves.length &&
    h("button", { id: `try-${target}`, ariaLabel: `Try ${symbol(hand.only())} on ${owner}’s ${cards.map(symbol).join(" ")}` }, owner);
  return h("div", { id: `meld-${target}`, className: classes({ meld: true, target: moves.length }), onclick },
    h("small", {}, tryHere || owner, cards.every((code) => canBeWild.includes(code)) && ` · ${meldName(melds[target])}`),
    h("div", { className: "row" }, at(true),
      h("div", { className: "cards" }, cards.map((code, i) => card(code, inMeld(melds[target], i)))),
      at(false)));
}

/** The index of the slot that was pressed, or of the one nearest to the tap. */
function nearest(slots, { target, clientX }) {
  if (slots.includes(target)) return slots.indexOf(target);
  const distances = slots.map((slot) => slot.getBoundingClientRect()).map(({ x, width }) => Math.abs(x + width / 2 - clientX));
  return distances.indexOf(Math.min(...distances));
}

function scoreSheet({ view, names, contracts }) {
  // A game set up in the middle has no results for its first rounds.
  const skipped = view.round - view.results.length - (view.hands ? 0 : 1);
  const line = (props, head, scores) =>
    [h("th", props, head), ...names.map((_, seat) => h("td", props, scores?.[seat]))];
  const heads = [h("th", {}), ...names.map((name) => h("th", {}, h("span", { title: name }, name)))];
  const rounds = contracts.map((title, n) =>
    line({ title, className: classes({ now: n + 1 === view.round }) }, n + 1, view.results[n - skipped]?.scores));
  const total = line({ className: "total" }, "Total", view.totals);
  if (names.length <= MOST_COLUMNS) return [heads, ...rounds, total].map((cells) => h("tr", {}, cells));
  return heads.map((head, i) => h("tr", {}, head, total[i], rounds.slice(0, view.round).map((cells) => cells[i])));
}
