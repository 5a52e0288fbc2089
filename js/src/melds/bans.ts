// The rules between two melds of one lay-down.

import { RANKS, SUITS } from "../cards/card.js";
import * as say from "../generated/sentences.js";
import type { Cards, Kind, Meld, Verdict, Violation } from "../generated/types.js";
import type { Checked } from "../rules/checked.js";
import { plural } from "../wording.js";
import { outlineOf } from "./first.js";
import { KINDS } from "./meld.js";
import type { Outline, Span } from "./outline.js";
import { accepted, refused, violation } from "./refusals.js";

export function clash(one: Outline, other: Outline, rules: Checked): boolean {
  const { same_rank_sets, consecutive_runs, run_gap } = rules.lay_down;
  if ("rank" in one) return "rank" in other && one.rank === other.rank && !same_rank_sets;
  if ("rank" in other || one.suit !== other.suit) return false;
  const around = rules.melds.ace === "around";
  // The ranks from the end of `lower` to the start of `upper`; below 0 if `upper` starts sooner.
  const between = (lower: Span, upper: Span): number =>
    (around ? (upper.low - lower.low + 13) % 13 : upper.low - lower.low) - lower.size;
  const [above, below] = [between(one, other), between(other, one)];
  const gap = around ? Math.min(above, below) : Math.max(above, below);
  return run_gap ? gap < run_gap : gap === 0 && !consecutive_runs;
}

/** Where a set's rank, or a run's suit, comes as cards sort. A refusal names the lowest. */
export const heightOf = (outline: Outline): number =>
  "rank" in outline ? RANKS.indexOf(outline.rank) : SUITS.indexOf(outline.suit);

/** The refusal of two groups that clash, given the outline of either and the cards of both. */
export function banned(
  outline: Outline,
  groups: number[],
  cards: Cards,
  rules: Checked,
): Violation {
  const more = { sets: plural(rules.words.set), runs: plural(rules.words.run) };
  if ("rank" in outline) {
    const params = { rank: outline.rank, groups };
    return violation("contract.same-rank", say.contractSameRank, cards, params, rules, more);
  }
  const [params, gap] = [{ suit: outline.suit, groups }, rules.lay_down.run_gap];
  if (!gap) {
    const sentence = say.contractConsecutiveRuns;
    return violation("contract.consecutive-runs", sentence, cards, params, rules, more);
  }
  const forGap = gap === 1 ? say.contractRunGapOne : say.contractRunGap;
  const sentence = gap === 13 ? say.contractRunGapBanned : forGap;
  return violation("contract.run-gap", sentence, cards, { ...params, gap }, rules, more);
}

/** The ways that keep the ban on sets and then the ban on runs, or the ban that leaves no way. */
export function underBans(ways: Meld[][], rules: Checked): Verdict<Meld[]> {
  for (const kind of KINDS) {
    const clashes = ways.map((melds) => clashesIn(melds, kind, rules));
    ways = ways.filter((_, at) => !clashes[at]?.length);
    if (ways.length) continue;
    const [lowest] = clashes.flat().sort(byGroups);
    if (lowest) return refused(banned(lowest.outline, lowest.groups, lowest.cards, rules));
  }
  return accepted(ways);
}

/** Two melds that clash: their indexes, the outline of the earlier, and the cards of both. */
interface Clash {
  readonly groups: [number, number];
  readonly outline: Outline;
  readonly cards: Cards;
}

const byGroups = (one: Clash, other: Clash): number =>
  one.groups[0] - other.groups[0] ||
  one.groups[1] - other.groups[1] ||
  heightOf(one.outline) - heightOf(other.outline);

function clashesIn(melds: Meld[], kind: Kind, rules: Checked): Clash[] {
  const laid = melds.flatMap((meld, at) =>
    meld.kind === kind ? { at, cards: meld.cards, outline: outlineOf(meld) } : [],
  );
  return laid.flatMap((one) =>
    laid
      .filter(({ at, outline }) => at > one.at && clash(one.outline, outline, rules))
      .map((other): Clash => ({
        groups: [one.at, other.at],
        outline: one.outline,
        cards: [...one.cards, ...other.cards],
      })),
  );
}
