// The player's own cards: picking them, sorting them into trays, and the moves on offer.
// It only remembers what was tapped. What any of it means is for the server to say.
import { card, symbol, wildAs } from "./cards.js";
import { $, classes, fill, h } from "./dom.js";

const RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split(" ");
const NO_ADVICE = { trays: [], moves: [] };

// Two copies of a card are equal, so each gets an id: "7H/0", "7H/1".
const identify = (cards) => cards.map((code, i) => `${code}/${i - cards.indexOf(code)}`);
const codeOf = (id) => id.split("/")[0];
const rankOf = (id) => (codeOf(id) === "JK" ? RANKS.length : RANKS.indexOf(codeOf(id).slice(0, -1)));

export class Hand {
  picked = [];
  fresh = [];
  advice = NO_ADVICE;
  asked = 0;

  constructor(token, send, redraw) {
    Object.assign(this, { token, send, redraw });
    this.kept = JSON.parse(sessionStorage.getItem(token)) ?? { byRank: true, trays: [] };
    $("sort").onclick = () => this.change(() => (this.kept.byRank = !this.kept.byRank));
  }

  update(screen) {
    const { round, hand } = screen.view;
    const ids = identify(hand);
    const held = (id) => round === this.kept.round && ids.includes(id);
    if (this.ids && `${ids}` !== `${this.ids}`) {
      this.fresh = ids.filter((id) => held(id) && !this.ids.includes(id));
      this.picked = [];
    }
    this.kept.trays = screen.trays.map((_, i) => {
      const tray = this.kept.trays[i] ?? { ids: [], reading: 0 };
      return { ...tray, ids: tray.ids.filter(held) };
    });
    Object.assign(this, { screen, ids });
    this.change(() => (this.kept.round = round));
    this.runClock();
  }

  change(edit) {
    edit();
    sessionStorage.setItem(this.token, JSON.stringify(this.kept));
    const trays = this.kept.trays.map(({ ids, reading }) => [ids.map(codeOf), reading]);
    this.send({ type: "pick", id: ++this.asked, picked: this.picked.map(codeOf), trays });
    this.advice = { ...this.advice, moves: [] }; // they were for the cards as they lay before
    $("dock").ariaBusy = true;
    this.redraw();
  }

  advise(advice) {
    if (advice.id !== this.asked) return;
    this.advice = advice;
    $("dock").ariaBusy = false;
    this.redraw();
  }

  /** The legal moves that need no card, or need just what is picked. */
  moves() {
    const only = this.picked.length === 1 && codeOf(this.picked[0]);
    return [...this.advice.moves, ...this.screen.moves.filter((move) => !move.card || move.card === only)];
  }

  act(action) {
    this.send({ type: "act", step: this.screen.view.step, action });
  }

  runClock() {
    const { clock, moves } = this.screen;
    $("clock").getAnimations().forEach((animation) => animation.cancel());
    if (!clock || !moves.length) return;
    const [left, whole] = clock;
    $("clock").animate({ width: [`${(100 * left) / (whole || 1)}%`, "0%"] }, left * 1000);
  }

  draw() {
    const { view, moves } = this.screen;
    const inTrays = this.kept.trays.flatMap((tray) => tray.ids);
    const loose = view.hands ? [] : this.ids.filter((id) => !inTrays.includes(id));
    if (this.kept.byRank) loose.sort((a, b) => rankOf(a) - rankOf(b));
    const begun = this.advice.trays.filter((_, i) => this.kept.trays[i]?.ids.length);
    const fits = [
      ...(this.picked.length > 1 ? [this.advice.picked] : begun).flatMap((told) => told?.fits ?? []),
      ...moves.filter((move) => "target" in move).map((move) => move.card),
    ];
    fill("hand", loose.map((id) => {
      const picked = this.picked.includes(id);
      const className = classes({ picked, fits: !picked && fits.includes(codeOf(id)), fresh: this.fresh.includes(id) });
      const onclick = () => this.change(() => {
        this.picked = picked ? this.picked.filter((other) => other !== id) : [...this.picked, id];
      });
      return Object.assign(card(codeOf(id), { className, onclick }), { id, ariaPressed: picked });
    }));
    fill("trays", !view.hands && this.kept.trays.map((tray, i) => this.tray(tray, i)));
    fill("prompt", prompt(this.screen));
    fill("moves", this.buttons());
    fill("note", this.advice.why_not ?? (this.picked.length > 1 && this.advice.picked?.note));
    fill("sort", this.kept.byRank ? "By suit" : "By rank");
    $("sort").hidden = !loose.length;
  }

  tray(tray, index) {
    const { note, needed, takes_picked, readings = [] } = this.advice.trays[index] ?? {};
    const meld = readings[tray.reading % readings.length];
    const place = (ids) => this.change(() => {
      Object.assign(tray, { ids, reading: 0 });
      this.picked = [];
    });
    const cards = (meld?.cards ?? tray.ids.map(codeOf)).map((code, i) => card(code, {
      standsFor: wildAs(meld, i),
      onclick: () => {
        const taken = tray.ids.findLast((id) => codeOf(id) === code);
        place(tray.ids.filter((id) => id !== taken));
      },
    }));
    const choices = readings.length > 1 && readings.map(({ stands_for }, n) => h("button",
      { className: "reading", ariaPressed: readings[n] === meld, onclick: () => this.change(() => (tray.reading = n)) },
      [...new Set([stands_for[0], stands_for.at(-1)])].map(symbol).join("–")));
    const add = {
      id: `tray-${index}`, className: "slot", ariaLabel: `Add to the ${this.screen.trays[index]}`,
      disabled: !this.picked.length, onclick: () => place([...tray.ids, ...this.picked]),
    };
    return h("div", { className: classes({ tray: true, good: meld, bad: needed === null, target: takes_picked }) },
      h("small", {}, h("strong", {}, this.screen.trays[index]), " ", cards.length > 0 && note),
      h("div", { className: "row" }, h("div", { className: "cards" }, cards), h("button", add, "+")),
      choices && h("div", { className: "row" }, choices));
  }

  buttons() {
    const { view } = this.screen;
    if (view.phase === "round-over") {
      const onclick = () => this.send({ type: "deal", step: view.step });
      return h("button", { className: "primary", onclick }, `Deal the next ${view.rules.words.round}`);
    }
    if (view.is_over) return h("button", { className: "primary", onclick: () => location.assign("/") }, "New game");
    return this.moves().filter((move) => !("target" in move)).map((move) => h("button",
      { id: move.type + (move.shanghai ? "-call" : ""), className: classes({ primary: move.type !== "pass" }), onclick: () => this.act(move) },
      label(move, view)));
  }
}

function label(move, { offer, rules }) {
  switch (move.type) {
    case "draw-stock": return "Draw from the stock";
    case "draw-discard": return `Take ${symbol(offer)}`;
    case "buy": return rules.words.buy;
    case "lay-down": return "Lay down";
    case "lay-meld": return `Lay ${move.meld.cards.map(symbol).join(" ")}`;
    case "discard": return move.shanghai ? "Discard: Shanghai!" : `Discard ${symbol(move.card)}`;
    default: return move.type;
  }
}

function prompt({ view, names, moves, reply, trays }) {
  if (view.is_over) return `The game goes to ${view.winners.map((seat) => names[seat]).join(" and ")}!`;
  if (view.hands) return `That is the end of ${view.rules.words.round} ${view.round}.`;
  if (reply) return reply.type === "pass" ? "You passed." : "Your claim is in.";
  if (!moves.length && (view.phase === "buy" || view.phase === "shanghai")) {
    return `Does anyone want the ${symbol(view.offer)}?`;
  }
  if (!moves.length && view.to_act !== view.seat) return `It is ${names[view.turn]}’s turn.`;
  return {
    draw: "Your turn. Draw a card.",
    buy: `Do you want the ${symbol(view.offer ?? "")}?`,
    shanghai: `Shanghai! Tap a + to call on the ${symbol(view.offer ?? "")}.`,
    play: trays.length ? "Pick cards for a meld, or one to discard." : "Pick a card to play or discard.",
  }[view.phase];
}
