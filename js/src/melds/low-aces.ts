// How many of a player's loose aces are low, where the cards themselves settle that.

import { CARDS, facesOfRank } from "../cards/card.js";
import { UnsettledError } from "../errors.js";
import { MAX_SEARCH_STEPS } from "../generated/limits.js";
import * as say from "../generated/sentences.js";
import type { Card, Cards } from "../generated/types.js";
import { copiesOf, without } from "../lists.js";
import type { Checked } from "../rules/checked.js";
import { partsOf, type Part, type Slot } from "../rules/round.js";
import { clash } from "./bans.js";
import { plansFor, runRecipes, type Plan } from "./completions.js";
import { KINDS } from "./meld.js";
import { facesOf } from "./outline.js";
import { copiesIn, take } from "./pack.js";
import { smallest } from "./refusals.js";
import { canSupply } from "./supply.js";
import { anchorsOf, naturalsOf, wildCardsOf } from "./wilds.js";

/** A plan for one meld, and the natural ace that the meld begins with, if it does. */
interface Option extends Plan {
  readonly lowAce?: Card;
}

/** A way to meld the cards has an option for each meld. */
type Way = readonly Option[];

export const unsettled = (): UnsettledError => new UnsettledError("lowAces", say.sayLowAces);

/** What the low aces gain. It throws unless every way has all the aces, and gains the same. */
export function settledGain(cards: Cards, gainOf: (ace: Card) => number, rules: Checked): number {
  const search = new WaySearch(cards, rules);
  let settled = null;
  for (const way of waysOf(search)) {
    const gain = way.reduce((sum, { lowAce }) => sum + (lowAce ? gainOf(lowAce) : 0), 0);
    if (gain !== (settled ??= gain) || search.canSpareAnAce(way)) throw unsettled();
  }
  if (settled === null) throw unsettled();
  return settled;
}

/** Any round's lay-downs of the stated sizes among the cards, or else all the cards as one meld. */
function* waysOf(search: WaySearch): Generator<Way> {
  const { cards, rules } = search;
  let hasLayDown = false;
  for (const contract of new Set(rules.contracts)) {
    for (const parts of partsOf(rules, rules.contracts.indexOf(contract) + 1)) {
      for (const way of search.ways(parts)) {
        hasLayDown = true;
        yield way;
      }
    }
  }
  for (const kind of hasLayDown ? [] : KINDS) {
    const size = cards.length;
    if (size >= smallest(kind, rules)) yield* search.ways([{ count: 1, kind, size, pure: false }]);
  }
}

/** A run that starts at the ace is two options: it begins with that ace, or with a wild card. */
const optionsFor = (slot: Slot, rules: Checked): Option[] =>
  plansFor({ kind: null, cards: [] }, slot, rules).flatMap((plan): Option[] => {
    const { outline } = plan;
    if ("rank" in outline || outline.low !== 1) return [plan];
    const [lowAce, ...above] = naturalsOf(outline, rules);
    if (!lowAce) return [plan];
    const beginningWith = (card: Card) => {
      const layout = [card === lowAce ? card : null, ...above.map(() => null)];
      const recipes = runRecipes({ cards: [card], layout, faces: [null, ...above] }, slot, rules);
      return recipes.map((recipe) => ({ ...recipe, required: [card, ...recipe.required] }));
    };
    return [
      { outline, recipes: beginningWith(lowAce), lowAce },
      { outline, recipes: without(wildCardsOf(rules), [lowAce]).flatMap(beginningWith) },
    ];
  });

/** The melds of one kind and size that are still to be chosen, and the options for them. */
interface Open {
  readonly count: number;
  readonly options: readonly Option[];
}

/** A quick count that finds most dead ends. Each meld claims every anchor that it has room for. */
interface Tally {
  readonly unclaimed: readonly number[];
  /** The most wild cards that can be left for the melds to come. */
  readonly wilds: number;
}

function afterClaims({ outline }: Option, tally: Tally): Tally {
  const unclaimed = tally.unclaimed.slice();
  let wilds = tally.wilds - outline.size;
  for (const card of "rank" in outline ? facesOfRank(outline.rank) : facesOf(outline)) {
    const copies = "rank" in outline ? copiesIn(unclaimed, card) : 1;
    for (let copy = 0; copy < copies; copy++) if (take(unclaimed, card)) wilds++;
  }
  return { unclaimed, wilds };
}

const counts = (cards: Cards): number[] => CARDS.map((card) => copiesOf(card, cards));

/** The searches among one player's cards, which share the limit on steps. */
class WaySearch {
  #steps = 0;
  readonly #pack: readonly number[];

  constructor(
    readonly cards: Cards,
    readonly rules: Checked,
  ) {
    this.#pack = counts(cards);
  }

  canSpareAnAce(way: Way): boolean {
    return facesOfRank("A").some((ace) => {
      const fewer = this.#pack.slice();
      return take(fewer, ace) && canSupply(way, fewer, this.#spend);
    });
  }

  *ways(parts: readonly Part[]): Generator<Way> {
    const { cards, rules } = this;
    if (parts.reduce((sum, { count, size }) => sum + count * size, 0) > cards.length) return;
    const open = parts.map((part) => ({
      count: part.count,
      options: optionsFor(part, rules).filter((option) => this.#canMake([option])),
    }));
    const anchors = anchorsOf(cards, rules);
    const tally = { unclaimed: counts(anchors), wilds: cards.length - anchors.length };
    yield* this.#finish([], tally, open);
  }

  *#finish(way: Way, tally: Tally, open: readonly Open[]): Generator<Way> {
    const parts = open.filter(({ count }) => count).map((part) => this.#weighed(part, way, tally));
    if (parts.reduce((sum, { fewestWilds }) => sum + fewestWilds, 0) > tally.wilds) return;
    // The part with the fewest options goes first, so that dead ends show early.
    const [part, ...rest] = parts.sort((one, other) => one.options.length - other.options.length);
    if (!part) {
      yield way;
      return;
    }
    for (const [at, option] of part.options.entries()) {
      // Melds that are alike need be chosen in only one order.
      const alike = { count: part.count - 1, options: part.options.slice(at) };
      const next = [option, ...way];
      if (this.#canMake(next))
        yield* this.#finish(next, afterClaims(option, tally), [alike, ...rest]);
    }
  }

  /** The options that may join the way, sorted by how many wild cards they need, fewest first. */
  #weighed({ count, options }: Open, way: Way, tally: Tally): Open & { fewestWilds: number } {
    this.#spend(options.length * (1 + way.length));
    const weighed = options
      .filter((one) => !way.some((other) => clash(one.outline, other.outline, this.rules)))
      .map((option) => ({ option, wilds: tally.wilds - afterClaims(option, tally).wilds }))
      .filter(({ wilds }) => wilds <= tally.wilds)
      .sort((one, other) => one.wilds - other.wilds);
    const fewestWilds = count * Math.max(weighed[0]?.wilds ?? Infinity, 0);
    return { count, options: weighed.map(({ option }) => option), fewestWilds };
  }

  #canMake(way: Way): boolean {
    return canSupply(way, this.#pack, this.#spend);
  }

  readonly #spend = (steps: number): void => {
    if ((this.#steps += steps) > MAX_SEARCH_STEPS) throw unsettled();
  };
}
