// The refusals of one meld: each with its code, its message, the cards to blame and its params.

import { JOKER, symbol } from "../cards/card.js";
import * as say from "../generated/sentences.js";
import type { Cards, Code, Kind, Params, Rank, Verdict, Violation } from "../generated/types.js";
import type { Checked } from "../rules/checked.js";
import { a, capital, counted } from "../wording.js";
import { copiesIn, packOf, take } from "./pack.js";
import { longestRun } from "./spans.js";
import { mostWilds } from "./wilds.js";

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

/** A kind of meld, as it starts a sentence. */
const opening = (kind: Kind | null, rules: Checked): string => capital(a(wordFor(kind, rules)));

export function tooManyCopies(cards: Cards, rules: Checked): Violation | undefined {
  const pack = packOf(rules);
  const left = pack.slice();
  const extra = cards.filter((card) => !take(left, card));
  const card = cards.find((each) => extra.includes(each));
  if (!card) return undefined;
  const blamed = cards.filter((each) => each === card);
  const [copies, limit] = [blamed.length, copiesIn(pack, card)];
  const sentence = card !== JOKER ? say.copies : limit ? say.jokerCopies : say.noJokers;
  const message = sentence({
    limit,
    jokers: counted(limit, "joker"),
    card: symbol(card),
    held: copies,
  });
  return violation("meld.copies", message, blamed, { card, copies, limit });
}

export function smallest(kind: Kind | null, { melds }: Checked): number {
  return kind ? melds[`min_${kind}`] : Math.min(melds.min_set, melds.min_run);
}

export function tooShort(cards: Cards, kind: Kind | null, rules: Checked): Violation {
  const params = { kind, size: cards.length, minimum: smallest(kind, rules) };
  const message = say.tooShort({ ...params, aKind: opening(kind, rules) });
  return violation("meld.size", message, cards, params);
}

export function wrongShape(strays: Cards, kind: Kind | null, rules: Checked): Violation {
  const message = !kind
    ? say.twoKinds({ aSet: a(rules.words.set), aRun: a(rules.words.run) })
    : kind === "set"
      ? say.oneRank({ aSet: opening(kind, rules) })
      : (strays.length ? say.oneSuit : say.noAnchor)({ aRun: opening(kind, rules) });
  return violation("meld.shape", message, strays, { kind });
}

export function tooManyWilds(wilds: Cards, size: number, rules: Checked): Violation {
  const sentence = {
    one: say.oneWild,
    minority: say.fewerWilds,
    half: say.halfWilds,
    "one-natural": say.noNatural,
  }[wilds.length === size ? "one-natural" : rules.melds.wild_limit];
  const message = sentence({ wild: rules.melds.wild_twos ? "wild card" : "joker" });
  const params = { jokers: wilds.length, limit: mostWilds(size, rules) };
  return violation("meld.jokers", message, wilds, params);
}

export const suitTwice = (blamed: Cards, rules: Checked): Violation =>
  violation("set.suits", say.eachSuitOnce({ aSet: opening("set", rules) }), blamed, {});

export function outOfSequence(
  problem: Params["run.sequence"]["problem"],
  blamed: Cards,
  rules: Checked,
  missing: Rank[] = [],
): Violation {
  const longest = longestRun(rules);
  const sentence = {
    gap: say.runGap,
    repeat: say.runRepeat,
    order: say.runOrder,
    length: say.runLength,
  }[problem];
  const message = sentence({ aRun: opening("run", rules), longest });
  return violation("run.sequence", message, blamed, { problem, longest, missing });
}

export function misplacedAce(blamed: Cards, rules: Checked): Violation {
  // No run breaks this rule under "around".
  const ace = rules.melds.ace as Params["run.ace"]["ace"];
  const sentence = { high: say.aceHigh, low: say.aceLow, either: say.aceEither }[ace];
  return violation("run.ace", sentence({ aRun: a(rules.words.run) }), blamed, { ace });
}

export const belowThree = (blamed: Cards, rules: Checked): Violation =>
  violation("run.twos", say.belowThree({ aRun: opening("run", rules) }), blamed, {});
