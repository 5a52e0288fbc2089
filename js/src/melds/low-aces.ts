// How many of a player's loose aces are low, where the cards themselves settle that.

import { CARDS, face, SUITS } from "../cards/card.js";
import { UnsettledError } from "../errors.js";
import { MAX_SEARCH_STEPS } from "../generated/limits.js";
import * as say from "../generated/sentences.js";
import type { Card, Cards, Kind } from "../generated/types.js";
import type { Checked } from "../rules/checked.js";
import { partsOf, type Part } from "../rules/round.js";
import { clash } from "./bans.js";
import { afterAdding, plansFor, type Plan } from "./completions.js";
import { canBeWild, KINDS } from "./meld.js";
import { copiesIn, take, without } from "./pack.js";
import { smallest } from "./refusals.js";
import { canSupply } from "./supply.js";

const ACES = SUITS.map((suit) => face(suit, 1));

/** A plan for one meld. If the meld begins with an ace, the plan is for its other cards. */
interface Choice extends Plan {
  readonly lowAce?: Card;
}

/**
 * A way to meld the cards: a choice for each meld, and the counts of the cards other than its low
 * aces.
 */
interface Way {
  readonly chosen: readonly Choice[];
  readonly left: readonly number[];
}

export const unsettled = (): UnsettledError => new UnsettledError("lowAces", say.sayLowAces);

/** The number of low aces. It throws unless every way has all the aces, and that many low. */
export function settledLowAces(cards: Cards, rules: Checked): number {
  let settled = null;
  for (const way of waysOf(cards, rules)) {
    const low = way.chosen.filter((choice) => choice.lowAce).length;
    if (low !== (settled ??= low) || canSpareAnAce(way)) throw unsettled();
  }
  if (settled === null) throw unsettled();
  return settled;
}

const canSpareAnAce = ({ chosen, left }: Way): boolean =>
  ACES.some((ace) => {
    const fewer = left.slice();
    return take(fewer, ace) && canSupply(chosen, fewer);
  });

/** Any round's lay-downs of the stated sizes among the cards, or else all the cards as one meld. */
function* waysOf(cards: Cards, rules: Checked): Generator<Way> {
  const search = new WaySearch(cards, rules);
  let hasLayDown = false;
  for (const contract of new Set(rules.contracts)) {
    for (const way of search.ways(partsOf(rules, rules.contracts.indexOf(contract) + 1))) {
      hasLayDown = true;
      yield way;
    }
  }
  for (const kind of hasLayDown ? [] : KINDS) {
    const size = cards.length;
    if (size >= smallest(kind, rules)) yield* search.ways([{ count: 1, kind, size }]);
  }
}

/** A run that starts at the ace is two choices: it begins with the ace, or with a wild card. */
const choicesFor = (kind: Kind, size: number, rules: Checked): Choice[] =>
  plansFor({ kind: null, cards: [] }, kind, size, rules).flatMap((plan) => {
    if ("rank" in plan.outline || plan.outline.low !== 1) return [plan];
    const lowAce = face(plan.outline.suit, 1);
    return [
      { ...afterAdding(lowAce, plan), lowAce },
      { ...plan, naturals: without(plan.naturals, [lowAce]) },
    ];
  });

/** The melds of one kind and size that are still to be chosen, and the choices for them. */
interface Open {
  readonly count: number;
  readonly choices: readonly Choice[];
}

/** A quick count that finds most dead ends. Each meld claims every anchor that it has room for. */
interface Tally {
  readonly unclaimed: readonly number[];
  /** The most wild cards that can be left for the melds to come. */
  readonly wilds: number;
}

function afterClaims(choice: Choice, tally: Tally): Tally {
  const { outline, naturals, mayRepeat, lowAce } = choice;
  const unclaimed = tally.unclaimed.slice();
  let wilds = tally.wilds - outline.size;
  for (const card of lowAce ? [lowAce, ...naturals] : naturals) {
    const copies = mayRepeat ? copiesIn(unclaimed, card) : 1;
    for (let copy = 0; copy < copies; copy++) if (take(unclaimed, card)) wilds++;
  }
  return { unclaimed, wilds };
}

const counts = (cards: Cards): number[] =>
  CARDS.map((card) => cards.filter((each) => each === card).length);

/** The searches among one player's cards, which share the limit on steps. */
class WaySearch {
  #steps = 0;

  constructor(
    readonly cards: Cards,
    readonly rules: Checked,
  ) {}

  *ways(parts: readonly Part[]): Generator<Way> {
    const { cards, rules } = this;
    if (parts.reduce((sum, { count, size }) => sum + count * size, 0) > cards.length) return;
    const start = { chosen: [], left: counts(cards) };
    const open = parts.map(({ count, kind, size }) => ({
      count,
      choices: choicesFor(kind, size, rules).filter((choice) => grown(start, choice)),
    }));
    const anchors = cards.filter((card) => !canBeWild(card, rules));
    const tally = { unclaimed: counts(anchors), wilds: cards.length - anchors.length };
    yield* this.#finish(start, tally, open);
  }

  *#finish(way: Way, tally: Tally, open: readonly Open[]): Generator<Way> {
    const parts = open.filter(({ count }) => count).map((part) => this.#weighed(part, way, tally));
    if (parts.reduce((sum, { fewestWilds }) => sum + fewestWilds, 0) > tally.wilds) return;
    // The part with the fewest choices goes first, so that dead ends show early.
    const [part, ...rest] = parts.sort((one, other) => one.choices.length - other.choices.length);
    if (!part) {
      yield way;
      return;
    }
    for (const [at, choice] of part.choices.entries()) {
      // Melds that are alike need be chosen in only one order.
      const alike = { count: part.count - 1, choices: part.choices.slice(at) };
      const next = grown(way, choice);
      if (next) yield* this.#finish(next, afterClaims(choice, tally), [alike, ...rest]);
    }
  }

  /** The choices that may join the way, sorted by how many wild cards they need, fewest first. */
  #weighed({ count, choices }: Open, way: Way, tally: Tally): Open & { fewestWilds: number } {
    this.#steps += choices.length * (1 + way.chosen.length);
    if (this.#steps > MAX_SEARCH_STEPS) throw unsettled();
    const weighed = choices
      .filter((one) => !way.chosen.some((other) => clash(one.outline, other.outline, this.rules)))
      .map((choice) => ({ choice, wilds: tally.wilds - afterClaims(choice, tally).wilds }))
      .filter(({ wilds }) => wilds <= tally.wilds)
      .sort((one, other) => one.wilds - other.wilds);
    const fewestWilds = count * Math.max(weighed[0]?.wilds ?? Infinity, 0);
    return { count, choices: weighed.map(({ choice }) => choice), fewestWilds };
  }
}

/** The way with one more meld, if the cards are enough for it. */
function grown(way: Way, choice: Choice): Way | null {
  const [chosen, left] = [[...way.chosen, choice], way.left.slice()];
  if (choice.lowAce && !take(left, choice.lowAce)) return null;
  return canSupply(chosen, left) ? { chosen, left } : null;
}
