// The player's own cards: which are picked, which lie in trays, and the moves on offer.
// It only remembers what was tapped. What any of it means is for the server to say.
import { $, spendClick, warn } from "./dom.js";

const NO_ADVICE = { trays: [], moves: [], fits: [], blamed: [] };

// Two copies of a card are equal, so each gets an id: "7H/0", "7H/1".
const identify = (cards) => cards.map((code, i) => `${code}/${i - cards.indexOf(code)}`);
export const codeOf = (id) => id.split("/")[0];

export class Hand {
  picked = [];
  reading = null; // the reading chosen for the picked cards, as a new meld
  fresh = [];
  advice = NO_ADVICE;
  asked = 0;
  movedAt = null; // the version of a move that was sent, and hasn't been refused

  constructor(token, send, redraw) {
    Object.assign(this, { token, send, redraw });
    this.kept = JSON.parse(sessionStorage.getItem(token)) ?? { byRank: true, trays: [] };
  }

  update(screen) {
    const { round, hand } = screen.view;
    const [before, sameRound] = [this.ids, round === this.kept.round];
    Object.assign(this, { screen, ids: identify(hand) });
    this.kept.round = round;
    if (!sameRound) Object.assign(this.kept, { choice: null, trays: [] });
    this.choose(screen.choices.length === 1 ? 0 : this.kept.choice);
    if (`${before}` !== `${this.ids}`) {
      this.fresh = before && sameRound ? this.ids.filter((id) => !before.includes(id)) : [];
      this.fillTrays(this.kept.trays.map((tray) => tray.ids.map(codeOf)));
    }
    this.ask();
  }

  /** Set out the trays for one of the contract's choices. A tray that both choices have keeps its cards. */
  choose(choice) {
    const old = [...this.kept.trays];
    const trayFor = (name) => {
      const at = old.findIndex((tray) => tray.name === name);
      return at < 0 ? { name, ids: [], reading: null } : old.splice(at, 1)[0];
    };
    if (choice !== this.kept.choice) this.advice = NO_ADVICE;
    Object.assign(this.kept, { choice, trays: this.screen.choices[choice]?.trays.map(trayFor) ?? [] });
  }

  arrange({ choice, trays }) {
    this.choose(choice);
    this.fillTrays(trays);
  }

  pick(ids) {
    Object.assign(this, { picked: ids, reading: null });
  }

  /**
   * Trays get their cards first, finished trays first of all, so if one of two copies has gone, it
   * is the loose copy.
   */
  fillTrays(groups) {
    const free = [...this.ids];
    const take = (code) => {
      const at = free.findIndex((id) => codeOf(id) === code);
      return at < 0 ? [] : free.splice(at, 1);
    };
    const finished = (i) => Boolean(this.advice.trays[i]?.meld);
    for (const i of [...this.kept.trays.keys()].sort((a, b) => finished(b) - finished(a))) {
      const [tray, ids] = [this.kept.trays[i], (groups[i] ?? []).flatMap(take)];
      const same = `${ids.map(codeOf)}` === `${tray.ids.map(codeOf)}`;
      Object.assign(tray, { ids, reading: same ? tray.reading : null });
    }
    this.pick([]);
  }

  change(edit) {
    warn(null);
    edit();
    this.ask();
  }

  ask() {
    sessionStorage.setItem(this.token, JSON.stringify(this.kept));
    const trays = this.kept.trays.map(({ ids, reading }) => [ids, reading]);
    this.send({ type: "pick", id: ++this.asked, picked: this.picked, reading: this.reading, choice: this.kept.choice, trays });
    this.advice = { ...this.advice, moves: [] }; // the old moves don't fit the new layout
    $("dock").ariaBusy = true;
    this.redraw();
  }

  advise(advice) {
    if (advice.id !== this.asked) return;
    this.advice = advice;
    $("dock").ariaBusy = false;
    this.redraw();
  }

  /** The picked card, if there is just one. */
  only() {
    return this.picked.length === 1 && codeOf(this.picked[0]);
  }

  /** The legal moves that need no card, or need just what is picked. */
  moves() {
    return [...this.advice.moves, ...this.screen.moves.filter((move) => !move.card || move.card === this.only())];
  }

  /** A move needn't be legal: the server's refusal is how the player learns the rule. */
  act(action) {
    this.move({ type: "act", action: { player: this.screen.view.seat, ...action } });
  }

  move(message) {
    const { version } = this.screen;
    spendClick();
    if (version === this.movedAt) return;
    this.movedAt = version;
    this.send({ ...message, version });
  }
}
