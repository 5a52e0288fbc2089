// The ways to finish one meld, each as an outline and the cards that could fill it.

import { JOKER, RANKS, rankOf, SUITS } from "../cards/card.js";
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
  /** The natural cards that could be, each as many times as it could be. */
  readonly naturals: Cards;
  /** The wild cards that could be, and how many of them in all. */
  readonly wilds: Cards;
  readonly roomForWilds: number;
}

export function plansFor(group: Group, kind: Kind, size: number, rules: Checked): Plan[] {
  const { cards } = group;
  if (group.kind === kind && cards.length === size) {
    if (refusalOf(group, rules)) return [];
    return [{ outline: outlineOf(group), lacking: 0, naturals: [], wilds: [], roomForWilds: 0 }];
  }
  const anchors = anchorsOf(cards, rules);
  if (!suits(anchors, kind)) return [];
  if (kind === "set") {
    const ranks = anchors[0] ? [rankOf(anchors[0])] : RANKS;
    return ranks.flatMap((rank) => setPlans(cards, rank, size, rules));
  }
  if (size > longestRun(rules) || repeatsIn(anchors, size).length) return [];
  return spansHolding(anchors, size).flatMap((span) => runPlans(cards, span, rules));
}

function setPlans(cards: Cards, rank: Rank, size: number, rules: Checked): Plan[] {
  const isNatural = (card: Card): boolean => isNaturalInSet(card, rank, rules);
  const held = cards.filter(isNatural);
  const roomForWilds = mostWilds(size, rules) - (cards.length - held.length);
  const { distinct_suits, wild_twos } = rules.melds;
  const faces = SUITS.map((suit): Card => `${rank}${suit}`).filter(isNatural);
  if (roomForWilds < 0 || (distinct_suits && (size > 4 || repeated(held).length))) return [];
  const lacking = size - cards.length;
  const naturals = distinct_suits
    ? without(faces, held)
    : faces.flatMap((card) => Array<Card>(lacking).fill(card));
  const wilds = wild_twos && rank !== "2" ? TWOS_AND_JOKERS : JOKERS;
  return [{ outline: { rank, size }, lacking, naturals, wilds, roomForWilds }];
}

function runPlans(cards: Cards, span: Span, rules: Checked): Plan[] {
  if (!isAllowed(span, rules)) return [];
  const most = mostWilds(span.size, rules);
  // A run needs an anchor, so where one natural card is enough, a two can't be that one.
  const faces = facesOf(span).filter((card) =>
    most < span.size - 1 ? isNaturalInRun(card, rules) : !canBeWild(card, rules),
  );
  const roomForWilds = most - without(cards, faces).length;
  if (roomForWilds < 0) return [];
  const [lacking, naturals] = [span.size - cards.length, without(faces, cards)];
  const wilds = rules.melds.wild_twos ? TWOS_AND_JOKERS : JOKERS;
  return [{ outline: span, lacking, naturals, wilds, roomForWilds }];
}
