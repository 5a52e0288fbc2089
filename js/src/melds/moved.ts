// Whether a lay-down is legal only if a wild card stands for another card than was written.

import type { Meld } from "../generated/types.js";
import type { Checked } from "../rules/checked.js";
import { firstOf } from "./first.js";
import { fixed, type Group } from "./meld.js";
import { refusalOf } from "./readings.js";
import { anchorsOf } from "./wilds.js";

/** The legal run that bare cards with an anchor are in their own order, or else in reverse. */
const runAsWritten = ({ kind, cards }: Group, rules: Checked): Meld | undefined =>
  !kind && anchorsOf(cards, rules).length
    ? [fixed("run", cards), fixed("run", [...cards].reverse())].find(
        (run) => !refusalOf(run, rules),
      )
    : undefined;

/** The indexes of the groups that the first reading moves, if every reading moves a group. */
export function movedIn(
  groups: readonly Group[],
  readings: readonly (readonly Meld[])[],
  rules: Checked,
): number[] {
  const movedBy = (melds: readonly Meld[]): number[] =>
    groups.flatMap((group, at) => {
      const meld = melds[at];
      const run = meld?.kind === "run" && runAsWritten(group, rules);
      return run && firstOf(run, rules) !== firstOf(meld, rules) ? at : [];
    });
  return readings.every((melds) => movedBy(melds).length) ? movedBy(readings[0] ?? []) : [];
}
