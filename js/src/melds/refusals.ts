// The refusals of one meld: each with its code, its message, the cards to blame and its params.

import { JOKER, symbol } from "../cards/card.js";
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
import type { Checked } from "../rules/checked.js";
import { a, listed, said } from "../wording.js";
import { copiesIn, packOf } from "./pack.js";
import { longestRun } from "./spans.js";
import { mostWilds } from "./wilds.js";

export const MOST_NAMED = 6;

/** Whether there are some cards or ranks, and few enough to be of help in a sentence. */
export const canName = ({ length }: readonly string[]): boolean =>
  length > 0 && length <= MOST_NAMED;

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

export const violation = <C extends Code>(
  code: C,
  message: string,
  cards: Cards,
  params: Params[C],
): Violation => ({ code, message, cards, params }) as Violation;

export const wordFor = (kind: Kind | null, rules: Checked): string =>
  kind ? rules.words[kind] : "meld";

const kinds = ({ words }: Checked) => ({ a_set: a(words.set), a_run: a(words.run) });

export const cardName = (card: Card): string =>
  card === JOKER ? "the joker" : `the ${symbol(card)}`;

export function tooManyCopies(cards: Cards, rules: Checked): Violation | undefined {
  const pack = packOf(rules);
  const copiesOf = (card: Card): Cards => cards.filter((each) => each === card);
  const card = cards.find((each) => copiesOf(each).length > copiesIn(pack, each));
  if (!card) return undefined;
  const blamed = copiesOf(card);
  const [copies, limit] = [blamed.length, copiesIn(pack, card)];
  const forJokers = limit ? say.meldCopiesJokers : say.meldCopiesNoJokers;
  const message = said(card === JOKER ? forJokers : say.meldCopies, {
    card: cardName(card),
    copies,
    limit,
  });
  return violation("meld.copies", message, blamed, { card, copies, limit });
}

export function smallest(kind: Kind | null, { melds }: Checked): number {
  return kind ? melds[`min_${kind}`] : Math.min(melds.min_set, melds.min_run);
}

export function tooShort(cards: Cards, kind: Kind | null, rules: Checked): Violation {
  const params = { kind, size: cards.length, minimum: smallest(kind, rules) };
  const message = said(say.meldSize, { ...params, a_kind: a(wordFor(kind, rules)) });
  return violation("meld.size", message, cards, params);
}

export function wrongShape(strays: Cards, kind: Kind | null, rules: Checked): Violation {
  const forRun = strays.length ? say.meldShapeRun : say.meldShapeNoAnchor;
  const sentence = kind === "run" ? forRun : kind ? say.meldShapeSet : say.meldShape;
  return violation("meld.shape", said(sentence, kinds(rules)), strays, { kind });
}

export function tooManyWilds(wilds: Cards, size: number, rules: Checked): Violation {
  const sentence = {
    one: say.meldJokersOne,
    minority: say.meldJokersMinority,
    half: say.meldJokersHalf,
    "one-natural": say.meldJokersOneNatural,
  }[rules.melds.wild_limit];
  const wild = rules.melds.wild_twos ? "wild card" : "joker";
  const message = said(sentence, { wild, wilds: `${wild}s` });
  const params = { jokers: wilds.length, limit: mostWilds(size, rules) };
  return violation("meld.jokers", message, wilds, params);
}

export const suitTwice = (blamed: Cards, rules: Checked): Violation =>
  violation("set.suits", said(say.setSuits, kinds(rules)), blamed, {});

export function outOfSequence(
  problem: Params["run.sequence"]["problem"],
  blamed: Cards,
  rules: Checked,
  missing: Rank[] = [],
): Violation {
  const longest = longestRun(rules);
  const sentence = {
    gap: canName(missing) ? say.runSequenceMissing : say.runSequenceGap,
    repeat: say.runSequenceRepeat,
    order: say.runSequenceOrder,
    length: say.runSequenceLength,
  }[problem];
  const named = inSuitOf(blamed, missing).map(cardName);
  const message = said(sentence, { ...kinds(rules), longest, missing: listed(named) });
  return violation("run.sequence", message, blamed, { problem, longest, missing });
}

export function misplacedAce(blamed: Cards, rules: Checked): Violation {
  // No run breaks this rule under "around".
  const ace = rules.melds.ace as Params["run.ace"]["ace"];
  const byRule = { high: say.runAceHigh, low: say.runAceLow, either: say.runAceEither };
  const sentence = showsAnAce(blamed) ? byRule[ace] : say.runAceCorner;
  return violation("run.ace", said(sentence, kinds(rules)), blamed, { ace });
}

export const belowThree = (blamed: Cards, rules: Checked): Violation =>
  violation("run.twos", said(say.runTwos, kinds(rules)), blamed, {});
