// The refusals of one meld: each with its code, its message, the cards to blame and its params.

import { JOKER, symbol } from "../cards/card.js";
import { isObject } from "../frozen.js";
import * as say from "../generated/sentences.js";
import type {
  Card,
  Cards,
  Code,
  Kind,
  Params,
  Rank,
  Verdict,
  Violation,
} from "../generated/types.js";
import { copiesOf } from "../lists.js";
import type { Checked } from "../rules/checked.js";
import { a, filled, listed, noun, type BlanksOf } from "../wording.js";
import { copiesInPack } from "./pack.js";
import { longestRun } from "./spans.js";
import { canBeWild, mostWilds, wildLimit, wildWord } from "./wilds.js";

export const MOST_NAMED = 6;

/** Whether there are some cards or ranks, and few enough to be of help in a sentence. */
export const canName = (items: readonly string[]): boolean =>
  items.length > 0 && items.length <= MOST_NAMED;

/** The cards of these ranks in the suit of a run. */
export const inSuitOf = (run: Cards, ranks: readonly string[]): Cards =>
  ranks.map((rank) => `${rank}${run[0]?.slice(-1) ?? ""}` as Card);

export const showsAnAce = (cards: Cards): boolean =>
  cards.some((card) => card === JOKER || card.startsWith("A"));

export const accepted = <T>(readings: T[]): Verdict<T> => ({ ok: true, readings, violations: [] });

export const refused = (...violations: Violation[]): Verdict<never> => ({
  ok: false,
  readings: [],
  violations,
});

/** A sentence that has no blank but these. */
type Filling<Text, Blanks> = Text & ([BlanksOf<Text>] extends [Blanks] ? unknown : never);

/**
 * A violation, whose sentence takes its blanks from the table's words, the params and `more`. The
 * compiler checks that every blank is among them.
 */
export function violation<C extends Code, Text extends string, More extends object = object>(
  code: C,
  sentence: Filling<Text, keyof ReturnType<typeof wordsOf> | keyof Params[C] | keyof More>,
  cards: Cards,
  params: Params[C],
  rules: Checked,
  more?: More,
): Violation {
  const { kind } = params as { kind?: Kind | null };
  const blanks: Record<string, unknown> = { ...params, ...wordsOf(kind, rules), ...more };
  return { code, message: filled(sentence, (name) => blanks[name]), cards, params } as Violation;
}

function wordsOf(kind: Kind | null | undefined, rules: Checked) {
  const [{ set, run }, wild] = [rules.words, wildWord(rules)];
  const word = kind ? rules.words[kind] : "meld";
  return {
    set: noun(set),
    a_set: a(set),
    run: noun(run),
    a_run: a(run),
    kind: noun(word),
    a_kind: a(word),
    wild,
    wilds: `${wild}s`,
  };
}

export const cardName = (card: Card): string =>
  card === JOKER ? "the joker" : `the ${symbol(card)}`;

export function tooManyCopies(cards: Cards, rules: Checked): Violation | undefined {
  const card = cards.find((each) => copiesOf(each, cards) > copiesInPack(each, rules));
  if (!card) return undefined;
  const blamed = cards.filter((each) => each === card);
  const params = { card, copies: blamed.length, limit: copiesInPack(card, rules) };
  const forJokers = params.limit ? say.meldCopiesJokers : say.meldCopiesNoJokers;
  const sentence = card === JOKER ? forJokers : say.meldCopies;
  return violation("meld.copies", sentence, blamed, params, rules, { card: cardName(card) });
}

export const smallest = (kind: Kind | null, { melds }: Checked): number =>
  kind ? melds[`min_${kind}`] : Math.min(melds.min_set, melds.min_run);

export function tooShort(cards: Cards, kind: Kind | null, rules: Checked): Violation {
  const params = { kind, size: cards.length, minimum: smallest(kind, rules) };
  return violation("meld.size", say.meldSize, cards, params, rules);
}

export function wrongShape(strays: Cards, kind: Kind | null, rules: Checked): Violation {
  const forRun = strays.length ? say.meldShapeRun : say.meldShapeNoAnchor;
  const sentence = kind === "run" ? forRun : kind ? say.meldShapeSet : say.meldShape;
  return violation("meld.shape", sentence, strays, { kind }, rules);
}

export const unstated = (kind: Kind, rules: Checked): Violation =>
  violation("meld.stated", say.meldStated[kind], [], { kind }, rules);

export function tooManyWilds(wilds: Cards, kind: Kind, size: number, rules: Checked): Violation {
  // No meld breaks the limit "any".
  const sentence = say.meldJokers[wildLimit(kind, rules) as keyof typeof say.meldJokers];
  const whose = isObject(rules.melds.wild_limit) && { kind };
  const params = { jokers: wilds.length, limit: mostWilds(kind, size, rules), ...whose };
  return violation("meld.jokers", sentence, wilds, params, rules);
}

export function wildsTooNear(wilds: Cards, rules: Checked): Violation {
  const gap = rules.melds.wild_gap;
  const sentence = gap === 1 ? say.runWildGapOne : say.runWildGap;
  return violation("run.wild-gap", sentence, wilds, { gap }, rules);
}

/** It blames each card that can be wild, or is twice in its group. */
export function impure(groups: readonly { readonly cards: Cards }[], rules: Checked): Violation {
  const blamed = groups.flatMap(({ cards }) =>
    cards.filter((card) => canBeWild(card, rules) || copiesOf(card, cards) > 1),
  );
  return violation("contract.pure", say.contractPure, blamed, {}, rules);
}

export const suitTwice = (blamed: Cards, rules: Checked): Violation =>
  violation("set.suits", say.setSuits, blamed, {}, rules);

export function outOfSequence(
  problem: Params["run.sequence"]["problem"],
  blamed: Cards,
  rules: Checked,
  missing: Rank[] = [],
): Violation {
  const sentence = say.runSequence[canName(missing) ? "missing" : problem];
  const params = { problem, longest: longestRun(rules), missing };
  const named = listed(inSuitOf(blamed, missing).map(cardName));
  return violation("run.sequence", sentence, blamed, params, rules, { missing: named });
}

export function misplacedAce(blamed: Cards, rules: Checked): Violation {
  // No run breaks this rule under "around".
  const ace = rules.melds.ace as Params["run.ace"]["ace"];
  const sentence = say.runAce[showsAnAce(blamed) ? ace : "corner"];
  return violation("run.ace", sentence, blamed, { ace }, rules);
}

export const belowThree = (blamed: Cards, rules: Checked): Violation =>
  violation("run.twos", say.runTwos, blamed, {}, rules);
