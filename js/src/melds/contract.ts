// A whole lay-down.

import { tooManyCards } from "../cards/reading.js";
import { several } from "../checks.js";
import { MAX_CARDS } from "../generated/limits.js";
import * as say from "../generated/sentences.js";
import type { Cards, Meld, TableRules, Verdict, Violation } from "../generated/types.js";
import { product } from "../lists.js";
import { checked, type Checked } from "../rules/checked.js";
import { contractOf, hasExactSizes } from "../rules/round.js";
import { filled, noun } from "../wording.js";
import { underBans } from "./bans.js";
import { checkReadings } from "./limits.js";
import { asGroup, type Group, type GroupLike } from "./meld.js";
import { movedIn } from "./moved.js";
import { judge } from "./readings.js";
import { impure, refused, tooManyCopies, violation } from "./refusals.js";
import { isPure, pairOff } from "./slots.js";

export const cardsOf = (groups: readonly { readonly cards: Cards }[]): Cards =>
  ([] as Cards).concat(...groups.map((group) => group.cards));

export function asGroups(given: unknown): Group[] {
  const groups = several("groups", given, MAX_CARDS).map(asGroup);
  if (cardsOf(groups).length > MAX_CARDS) throw tooManyCards();
  return groups;
}

export const inGroup = (refusal: Violation, group: number): Violation =>
  ({ ...refusal, params: { ...refusal.params, group } }) as Violation;

/**
 * Every way to read these groups as the round's lay-down, or the rules that they break.
 *
 * A group is cards, or a meld to fix its reading. Each reading has a meld for each group, in the
 * order given. If one group is at fault, `params.group` is that group's index, from 0. If the
 * lay-down is legal only with a wild card elsewhere than it was written, `moved` says in which groups.
 */
export function validateContract(
  groups: readonly GroupLike[],
  rules: TableRules,
  round: number,
): Verdict<readonly Meld[]> {
  const table = checked(rules);
  const contract = contractOf(table, round);
  const given = asGroups(groups);
  const verdicts = given.map((group) => judge(group, table));
  const faults = verdicts
    .map(({ violations: [fault] }, at) => fault && inGroup(fault, at))
    .filter((fault) => !!fault);
  if (faults.length) return refused(...faults);
  const copies = tooManyCopies(cardsOf(given), table);
  if (copies) return refused(copies);

  const exact = hasExactSizes(table, round);
  const choices = contract.choices.filter(({ slots }) => slots.length === given.length);
  const makesAChoice = (melds: Meld[], passesForPure: (meld: Meld) => boolean): boolean =>
    choices.some(({ slots }) => pairOff(melds, slots, exact, passesForPure));
  const ways = choices.length ? waysOf(verdicts.map((verdict) => verdict.readings)) : [];
  const shaped = ways.filter((melds) => makesAChoice(melds, () => true));
  if (!shaped.length) return refused(notTheContract(cardsOf(given), table, round));
  const asksForPure = choices.some(({ slots }) => slots.some((slot) => slot.pure));
  const pure = shaped.filter(
    (melds) => !asksForPure || makesAChoice(melds, (meld) => isPure(meld, table)),
  );
  if (!pure.length) return refused(impure(given, table));
  const verdict = underBans(pure, table);
  const moved = movedIn(given, verdict.readings, table);
  return moved.length ? { ...verdict, moved } : verdict;
}

/** Every way to take one reading of each group. */
function waysOf(readings: (readonly Meld[])[]): Meld[][] {
  checkReadings(readings.reduce((count, melds) => count * melds.length, 1));
  return product(readings);
}

function notTheContract(cards: Cards, rules: Checked, round: number): Violation {
  const { text, choices } = contractOf(rules, round);
  const sentence = say.contractShape[hasExactSizes(rules, round) ? "exact" : "or-longer"];
  const contract = choices
    .map((choice) => choice.text)
    .reduce((first, last) => filled(say.contractOr, (name) => (name === "first" ? first : last)));
  const more = { contract, round: noun(rules.words.round), number: round };
  return violation("contract.shape", sentence, cards, { round, contract: text }, rules, more);
}
