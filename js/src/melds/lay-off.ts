// Adding a card to a meld on the table.

import { face } from "../cards/card.js";
import { asCard } from "../cards/reading.js";
import { ShanghaiError } from "../errors.js";
import * as say from "../generated/sentences.js";
import type { Card, Meld, TableRules, Verdict, Violation } from "../generated/types.js";
import { checked, type Checked } from "../rules/checked.js";
import { said } from "../wording.js";
import { best } from "./blame.js";
import { asGroup, canBeWild, KINDS, meldOf, rankOfSet, spanOfRun } from "./meld.js";
import type { Group, GroupLike } from "./meld.js";
import { isLegalOnTable } from "./on-table.js";
import { judge } from "./readings.js";
import {
  accepted,
  belowThree,
  cardName,
  misplacedAce,
  refused,
  tooManyCopies,
  tooManyWilds,
  violation,
} from "./refusals.js";
import { setRefusal } from "./sets.js";
import { keepsAce, keepsTwos, longestRun } from "./spans.js";
import { isNaturalInSet, mostWilds, wildsOf } from "./wilds.js";

/** If both ends of a run refuse a card, the code that comes later in this list is reported. */
const NEAREST_LAST = ["lay-off.fit", "run.ace", "run.twos", "meld.jokers"];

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
  return one.kind === "set" ? ontoSet(added, one, table) : ontoRun(added, one, table);
}

/** The one meld on the table that a group means, or the rule that it breaks. */
export function meldMeant(group: Group, rules: Checked): Verdict<Meld> {
  const asWritten = (group.kind ? [group.kind] : KINDS)
    .map((kind) => meldOf(kind, group.cards))
    .filter((meld) => isLegalOnTable(meld, rules));
  const meant = asWritten.length ? accepted(asWritten) : judge(group, rules);
  const [one, other] = meant.readings;
  if (one && other)
    throw new ShanghaiError(said(say.whichReading, { one: written(one), other: written(other) }));
  return meant;
}

const written = ({ kind, cards }: Meld): string => `Meld('${kind}', '${cards.join(" ")}')`;

function fullness({ kind, cards }: Meld, rules: Checked): Violation | undefined {
  const { distinct_suits, limits_on_lay_offs, full_at } = rules.melds;
  const longestSet = distinct_suits && limits_on_lay_offs ? 4 : Infinity;
  const longest = kind === "set" ? longestSet : longestRun(rules);
  const limit = full_at === "unlimited" ? longest : Math.min(full_at, longest);
  if (cards.length < limit) return undefined;
  const message = said(say.layOffFull, { target: "that meld", limit });
  return violation("lay-off.full", message, cards, { limit });
}

const noFit = (card: Card): Violation =>
  violation("lay-off.fit", said(say.layOffFit, { card: cardName(card) }), [card], {
    card,
    end: null,
  });

function ontoSet(card: Card, set: Meld, rules: Checked): Verdict<Meld> {
  if (!isNaturalInSet(card, rankOfSet(set.cards), rules) && !canBeWild(card, rules)) {
    return refused(noFit(card));
  }
  const cards = [...set.cards, card];
  const refusal = rules.melds.limits_on_lay_offs && setRefusal(cards, cards.length, rules);
  return refusal ? refused(refusal) : accepted([meldOf("set", cards)]);
}

function ontoRun(card: Card, run: Meld, rules: Checked): Verdict<Meld> {
  const { suit, low, size } = spanOfRun(run.cards);

  function atEnd(place: number, cards: Card[]): Meld | Violation {
    if (card !== face(suit, place) && !canBeWild(card, rules)) return noFit(card);
    const span = spanOfRun(cards);
    if (!keepsAce(span, rules)) return misplacedAce([card], rules);
    if (!keepsTwos(span, rules)) return belowThree([card], rules);
    const grown = meldOf("run", cards);
    const isOverLimit = wildsOf(grown, rules).length > mostWilds(span.size, rules);
    if (!isOverLimit || !rules.melds.limits_on_lay_offs) return grown;
    return tooManyWilds([...wildsOf(run, rules), card], span.size, rules);
  }

  const ends = [atEnd(low - 1, [card, ...run.cards]), atEnd(low + size, [...run.cards, card])];
  const readings = ends.filter((end) => "kind" in end);
  const refusals = ends.filter((end) => "code" in end);
  const nearest = best(refusals, ({ code }) => -NEAREST_LAST.indexOf(code));
  return nearest && !readings.length ? refused(nearest) : accepted(readings);
}
