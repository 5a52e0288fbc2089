// A whole lay-down.

import { tooManyCards } from "../cards/reading.js";
import { several } from "../checks.js";
import { MAX_CARDS } from "../generated/limits.js";
import * as say from "../generated/sentences.js";
import type { Cards, Kind, Meld, TableRules, Verdict, Violation } from "../generated/types.js";
import { checked, type Checked } from "../rules/checked.js";
import { contractOf, hasExactSizes, type Contract } from "../rules/round.js";
import { noun, said } from "../wording.js";
import { banned, clash, outlineOf } from "./bans.js";
import { checkReadings } from "./limits.js";
import { asGroup, type Group, type GroupLike } from "./meld.js";
import { judge } from "./readings.js";
import { accepted, refused, tooManyCopies, violation } from "./refusals.js";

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
 * order given. If one group is at fault, `params.group` is that group's index, from 0.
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
  const isComplete = given.length === contract.sets.length + contract.runs.length;
  const choices = isComplete ? choicesOf(verdicts.map((verdict) => verdict.readings)) : [];
  const shaped = choices.filter((melds) => hasShape(melds, contract, exact));
  const bans = shaped.map((melds) => banOn(melds, table));
  const readings = shaped.filter((_, at) => !bans[at]);
  if (readings.length) return accepted(readings);
  const ban = bans.find((each) => each?.code !== "contract.same-rank") ?? bans[0];
  if (ban) return refused(ban);

  const sentence = exact ? say.contractShapeExact : say.contractShapeOrLonger;
  const params = { round, contract: contract.text };
  const message = said(sentence, { ...params, round: noun(table.words.round), number: round });
  return refused(violation("contract.shape", message, cardsOf(given), params));
}

/** Every way to take one reading of each group. */
function choicesOf(readings: (readonly Meld[])[]): Meld[][] {
  checkReadings(readings.reduce((count, melds) => count * melds.length, 1));
  return readings.reduce<Meld[][]>(
    (choices, melds) => choices.flatMap((choice) => melds.map((meld) => [...choice, meld])),
    [[]],
  );
}

function hasShape(melds: Meld[], contract: Contract, exact: boolean): boolean {
  const pairOff = (kind: Kind, stated: readonly number[]): boolean => {
    const sizes = melds.filter((meld) => meld.kind === kind).map((meld) => meld.cards.length);
    sizes.sort((one, other) => one - other);
    return stated.every((size, at) => (exact ? sizes[at] === size : (sizes[at] ?? 0) >= size));
  };
  return pairOff("set", contract.sets) && pairOff("run", contract.runs);
}

/** The refusal for the first two sets that clash, or else for the first two runs that clash. */
function banOn(melds: Meld[], rules: Checked): Violation | undefined {
  const laid = melds.map((meld, at) => ({ ...meld, at, outline: outlineOf(meld) }));
  for (const kind of ["set", "run"]) {
    for (const one of laid.filter((meld) => meld.kind === kind)) {
      const other = laid.find(
        ({ at, outline }) => at > one.at && clash(one.outline, outline, rules),
      );
      if (other) return banned(one.outline, [one.at, other.at], cardsOf([one, other]), rules);
    }
  }
  return undefined;
}
