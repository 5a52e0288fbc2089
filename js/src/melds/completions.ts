// The ways to finish one meld, each as an outline and the cards that could fill it.

import { face, JOKER, RANKS, rankOf, SUITS } from "../cards/card.js";
import type { Card, Cards, Kind, Rank } from "../generated/types.js";
import type { Checked } from "../rules/checked.js";
import { outlineOf, type Outline } from "./bans.js";
import { anchorsOf, canBeWild, facesOf, suits, type Group, type Span } from "./meld.js";
import { repeated, without } from "./pack.js";
import { refusalOf } from "./readings.js";
import { repeatsIn } from "./runs.js";
import { isAllowed, longestRun, spansHolding } from "./spans.js";
import { isNaturalInRun, isNaturalInSet, mostWilds } from "./wilds.js";

const JOKERS: Cards = [JOKER];
const TWOS_AND_JOKERS: Cards = ["2C", "2D", "2H", "2S", JOKER];

/** All the completions that have one outline. Whether the pack has their cards isn't yet asked. */
export interface Plan {
  readonly outline: Outline;
  /** How many cards must be added. */
  readonly lacking: number;
  /** The natural cards that could be added, and whether each could be added more than once. */
  readonly naturals: Cards;
  readonly mayRepeat: boolean;
  /** The wild cards that could be added, and how many of them there is room for. */
  readonly wilds: Cards;
  readonly roomForWilds: number;
}

export function plansFor(group: Group, kind: Kind, size: number, rules: Checked): Plan[] {
  const { cards } = group;
  if (group.kind === kind && cards.length === size) {
    if (refusalOf(group, rules)) return [];
    const outline = outlineOf(group);
    return [{ outline, lacking: 0, naturals: [], mayRepeat: false, wilds: [], roomForWilds: 0 }];
  }
  const anchors = anchorsOf(cards, rules);
  if (!suits(anchors, kind)) return [];
  if (kind === "set") {
    const ranks = anchors[0] ? [rankOf(anchors[0])] : RANKS;
    return ranks.map((rank) => setPlan(cards, rank, size, rules)).filter((plan) => !!plan);
  }
  if (size > longestRun(rules) || repeatsIn(anchors, size).length) return [];
  return spansHolding(anchors, size)
    .map((span) => runPlan(cards, span, rules))
    .filter((plan) => !!plan);
}

function setPlan(cards: Cards, rank: Rank, size: number, rules: Checked): Plan | null {
  const isNatural = (card: Card): boolean => isNaturalInSet(card, rank, rules);
  const held = cards.filter(isNatural);
  const roomForWilds = mostWilds(size, rules) - (cards.length - held.length);
  const { distinct_suits, wild_twos } = rules.melds;
  if (roomForWilds < 0 || (distinct_suits && (size > 4 || repeated(held).length))) return null;
  const faces = SUITS.map((suit) => face(suit, RANKS.indexOf(rank) + 2)).filter(isNatural);
  return {
    outline: { rank, size },
    lacking: size - cards.length,
    naturals: distinct_suits ? without(faces, held) : faces,
    mayRepeat: !distinct_suits,
    wilds: wild_twos && rank !== "2" ? TWOS_AND_JOKERS : JOKERS,
    roomForWilds,
  };
}

function runPlan(cards: Cards, span: Span, rules: Checked): Plan | null {
  if (!isAllowed(span, rules)) return null;
  const most = mostWilds(span.size, rules);
  // A run needs an anchor, so a wild two can't be its only natural card.
  const faces = facesOf(span).filter((card) =>
    most < span.size - 1 ? isNaturalInRun(card, rules) : !canBeWild(card, rules),
  );
  const naturals = without(faces, cards);
  const roomForWilds = most - (cards.length - (faces.length - naturals.length));
  if (roomForWilds < 0) return null;
  const wilds = rules.melds.wild_twos ? TWOS_AND_JOKERS : JOKERS;
  const lacking = span.size - cards.length;
  return { outline: span, lacking, naturals, mayRepeat: false, wilds, roomForWilds };
}

/** The cards that a plan could add next. */
export function offeredBy({ lacking, naturals, wilds, roomForWilds }: Plan): Cards {
  if (!lacking) return [];
  return roomForWilds ? naturals.concat(wilds) : naturals;
}

/** What is left of a plan once it has added a card from `offeredBy`. */
export function afterAdding(card: Card, plan: Plan): Plan {
  const lacking = plan.lacking - 1;
  if (!plan.naturals.includes(card))
    return { ...plan, lacking, roomForWilds: plan.roomForWilds - 1 };
  return {
    ...plan,
    lacking,
    naturals: plan.mayRepeat ? plan.naturals : without(plan.naturals, [card]),
  };
}
