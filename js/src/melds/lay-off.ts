// Adding a card to a meld on the table.

import { face, rankNumber } from "../cards/card.js";
import { asCard } from "../cards/reading.js";
import * as say from "../generated/sentences.js";
import type {
  Card,
  Cards,
  Meld,
  Rank,
  TableRules,
  Verdict,
  Violation,
} from "../generated/types.js";
import { best } from "../lists.js";
import { checked, type Checked } from "../rules/checked.js";
import { meldOf, outlineOf } from "./first.js";
import { crowdedPlaces, layoutAsLaid, openPlaces } from "./layouts.js";
import { asGroup, type GroupLike } from "./meld.js";
import { meldMeant } from "./on-table.js";
import { type Span } from "./outline.js";
import {
  accepted,
  belowThree,
  cardName,
  misplacedAce,
  refused,
  tooManyCopies,
  tooManyWilds,
  violation,
  wildsTooNear,
} from "./refusals.js";
import { setRefusal } from "./sets.js";
import { keepsAce, keepsTwos, longestRun } from "./spans.js";
import { canBeWild, isNaturalInSet, mostWilds } from "./wilds.js";

/** If both ends of a run refuse a card, the code that comes later in this list is reported. */
const NEAREST_LAST = ["lay-off.fit", "run.ace", "run.twos", "meld.jokers", "run.wild-gap"];

/**
 * What the meld becomes when it takes the card, low end first, or the rule that is broken.
 *
 * The meld may be given as cards, if they make just one meld as they are ordered, or else just one
 * meld in any order.
 */
export function validateLayOff(card: string, meld: GroupLike, rules: TableRules): Verdict<Meld> {
  const added = asCard(card);
  const table = checked(rules);
  const meant = meldMeant(asGroup(meld), table);
  const [one] = meant.readings;
  if (!one) return meant;
  const refusal = fullness(one, table) ?? tooManyCopies([...one.cards, added], table);
  if (refusal) return refused(refusal);
  const outline = outlineOf(one);
  return "rank" in outline
    ? ontoSet(added, one.cards, outline.rank, table)
    : ontoRun(added, one.cards, outline, table);
}

function fullness({ kind, cards }: Meld, rules: Checked): Violation | undefined {
  const { distinct_suits, limits_on_lay_offs, full_at } = rules.melds;
  const longestSet = distinct_suits && limits_on_lay_offs ? 4 : Infinity;
  const longest = kind === "set" ? longestSet : longestRun(rules);
  const limit = full_at === "unlimited" ? longest : Math.min(full_at, longest);
  if (cards.length < limit) return undefined;
  const more = { target: "that meld" };
  return violation("lay-off.full", say.layOffFull, cards, { limit }, rules, more);
}

function noFit(card: Card, rules: Checked): Violation {
  const more = { card: cardName(card) };
  return violation("lay-off.fit", say.layOffFit, [card], { card, end: null }, rules, more);
}

function ontoSet(card: Card, set: Cards, rank: Rank, rules: Checked): Verdict<Meld> {
  if (!isNaturalInSet(card, rank, rules) && !canBeWild(card, rules))
    return refused(noFit(card, rules));
  const cards = [...set, card];
  const outline = { rank, size: cards.length };
  const refusal = rules.melds.limits_on_lay_offs && setRefusal(cards, outline, rules);
  return refusal ? refused(refusal) : accepted([meldOf(outline, cards)]);
}

function ontoRun(card: Card, run: Cards, { suit, low, size }: Span, rules: Checked): Verdict<Meld> {
  function atEnd(place: number, cards: Cards): Meld | Violation {
    if (card !== face(suit, place) && !canBeWild(card, rules)) return noFit(card, rules);
    const span = { suit, low: rankNumber(face(suit, Math.min(low, place))), size: size + 1 };
    if (!keepsAce(span, rules)) return misplacedAce([card], rules);
    if (!keepsTwos(span, rules)) return belowThree([card], rules);
    if (!rules.melds.limits_on_lay_offs) return meldOf(span, cards);
    const layout = layoutAsLaid(cards, span, rules);
    if (openPlaces(layout).length > mostWilds("run", span.size, rules)) {
      const laid = layoutAsLaid(run, { suit, low, size }, rules);
      return tooManyWilds([...run.filter((_, at) => !laid[at]), card], "run", span.size, rules);
    }
    return crowdedPlaces(layout, rules).length ? wildsTooNear([card], rules) : meldOf(span, cards);
  }

  const ends = [atEnd(low - 1, [card, ...run]), atEnd(low + size, [...run, card])];
  const readings = ends.filter((end) => "kind" in end);
  const refusals = ends.filter((end) => "code" in end);
  const nearest = best(refusals, ({ code }) => -NEAREST_LAST.indexOf(code));
  return nearest && !readings.length ? refused(nearest) : accepted(readings);
}
