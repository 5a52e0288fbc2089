// Adding a card to a meld on the table.

import { CARDS, face, JOKER, rankNumber } from "../cards/card.js";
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
import { a, listed } from "../wording.js";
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
import { canBeWild, isNaturalInSet, mostWilds, wantedOf, wildWord } from "./wilds.js";

/** If both ends of a run refuse a card, the code that comes later in this list is reported. */
const NEAREST_LAST = ["run.ace", "run.twos", "meld.jokers", "run.wild-gap"];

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
  const outcomesOf = (each: Card): Outcomes =>
    "rank" in outline
      ? ontoSet(each, one.cards, outline.rank, table)
      : ontoRun(each, one.cards, outline, table);
  const outcomes = outcomesOf(added);
  if (outcomes.some(isMeld)) return accepted(outcomes.filter(isMeld));
  const nearest = best(outcomes as Violation[], ({ code }) => -NEAREST_LAST.indexOf(code));
  if (nearest) return refused(nearest);
  const takes = CARDS.filter((each) => outcomesOf(each).some(isMeld));
  return refused(noFit(added, takes, table));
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

function noFit(card: Card, takes: Cards, rules: Checked): Violation {
  const sentence = takes.length ? (`${say.layOffFit} ${say.layOffTakes}` as const) : say.layOffFit;
  const wanted = wantedOf(takes, rules, a(wildWord(rules)), (each) =>
    each === JOKER ? "a joker" : cardName(each),
  );
  const more = { card: cardName(card), cards: listed(wanted, "or") };
  return violation("lay-off.fit", sentence, [card], { card, end: null, takes }, rules, more);
}

/** What comes of a card at each place that it fits: the longer meld, or the rule that is broken. */
type Outcomes = (Meld | Violation)[];

const isMeld = (outcome: Meld | Violation) => "kind" in outcome;

function ontoSet(card: Card, set: Cards, rank: Rank, rules: Checked): Outcomes {
  if (!isNaturalInSet(card, rank, rules) && !canBeWild(card, rules)) return [];
  const cards = [...set, card];
  const outline = { rank, size: cards.length };
  const refusal = rules.melds.limits_on_lay_offs ? setRefusal(cards, outline, rules) : undefined;
  return [refusal ?? meldOf(outline, cards)];
}

function ontoRun(card: Card, run: Cards, { suit, low, size }: Span, rules: Checked): Outcomes {
  function atEnd(place: number): Meld | Violation {
    const cards = place < low ? [card, ...run] : [...run, card];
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

  return [low - 1, low + size]
    .filter((place) => card === face(suit, place) || canBeWild(card, rules))
    .map(atEnd);
}
