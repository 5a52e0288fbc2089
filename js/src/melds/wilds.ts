// Which cards are wild, and how many of them a meld may hold.

import { CARDS, facesOfRank, JOKER, rankNumber, rankOf, type Natural } from "../cards/card.js";
import type { Card, Cards, Kind, Rank } from "../generated/types.js";
import type { Checked } from "../rules/checked.js";
import { facesOf, type Span } from "./outline.js";

export const canBeWild = (card: Card, { melds }: Checked): boolean =>
  card === JOKER || (melds.wild_twos && rankNumber(card) === 2) || melds.wild_cards.includes(card);

const wildCards = new WeakMap<Checked, Cards>();

/** One of each card that can be wild. */
export function wildCardsOf(rules: Checked): Cards {
  const cards = wildCards.get(rules) ?? CARDS.filter((card) => canBeWild(card, rules));
  wildCards.set(rules, cards);
  return cards;
}

/** The names of cards that are wanted. If every wild card is among them, those are just `aWild`. */
export const wantedOf = (
  cards: Cards,
  rules: Checked,
  aWild: string,
  name: (card: Card) => string,
): string[] =>
  wildCardsOf(rules).every((wild) => cards.includes(wild))
    ? [...anchorsOf(cards, rules).map(name), aWild]
    : cards.map(name);

export const anchorsOf = (cards: Cards, rules: Checked): Natural[] =>
  cards.filter((card): card is Natural => !canBeWild(card, rules));

export const canBeNaturalInSet = (card: Card, rules: Checked): card is Natural =>
  rules.melds.natural_twos === "never" ? !canBeWild(card, rules) : card !== JOKER;

export const canBeNaturalInRun = (card: Natural, rules: Checked): boolean =>
  rules.melds.natural_twos === "in-place" || !canBeWild(card, rules);

export const isNaturalInSet = (card: Card, rank: Rank, rules: Checked): boolean =>
  canBeNaturalInSet(card, rules) && rankOf(card) === rank;

/** Whether a set may have this rank, which it may if some card of the rank can be natural. */
export const isRankOfSets = (rank: Rank, rules: Checked): boolean =>
  facesOfRank(rank).some((card) => canBeNaturalInSet(card, rules));

/** The card that is natural in each place of a run, or null where only a wild card can lie. */
export const naturalsOf = (span: Span, rules: Checked): (Card | null)[] =>
  facesOf(span).map((card) => (canBeNaturalInRun(card, rules) ? card : null));

export const wildLimit = (kind: Kind, { melds }: Checked) =>
  typeof melds.wild_limit === "string" ? melds.wild_limit : melds.wild_limit[kind];

export const mostWilds = (kind: Kind, size: number, rules: Checked): number =>
  Math.floor(
    {
      none: 0,
      one: 1,
      minority: (size - 1) / 2,
      half: size / 2,
      "two-naturals": size - 2,
      "one-natural": size - 1,
      any: size,
    }[wildLimit(kind, rules)],
  );

/** The word for the cards that can be wild. */
export const wildWord = ({ melds }: Checked): string =>
  melds.wild_twos || melds.wild_cards.length ? "wild card" : "joker";
