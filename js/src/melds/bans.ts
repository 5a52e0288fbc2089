// The rules between two melds of one lay-down.

import * as say from "../generated/sentences.js";
import type { Cards, Meld, Rank, Violation } from "../generated/types.js";
import type { Checked } from "../rules/checked.js";
import { plural, said } from "../wording.js";
import { rankOfSet, spanOfRun, type Span } from "./meld.js";
import { violation } from "./refusals.js";

/** All that the bans ask about a meld: a set's rank, or where a run lies. */
export type Outline = { readonly rank: Rank; readonly size: number } | Span;

export const outlineOf = ({ kind, cards }: Meld): Outline =>
  kind === "set" ? { rank: rankOfSet(cards), size: cards.length } : spanOfRun(cards);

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

/** The refusal of two groups that clash, given the outline of either and the cards of both. */
export function banned(
  outline: Outline,
  groups: number[],
  cards: Cards,
  rules: Checked,
): Violation {
  if ("rank" in outline) {
    const message = said(say.contractSameRank, { sets: plural(rules.words.set) });
    return violation("contract.same-rank", message, cards, { rank: outline.rank, groups });
  }
  const [{ suit }, gap, runs] = [outline, rules.lay_down.run_gap, plural(rules.words.run)];
  if (!gap) {
    const message = said(say.contractConsecutiveRuns, { runs });
    return violation("contract.consecutive-runs", message, cards, { suit, groups });
  }
  const forGap = gap === 1 ? say.contractRunGapOne : say.contractRunGap;
  const message = said(gap === 13 ? say.contractRunGapBanned : forGap, { runs, gap });
  return violation("contract.run-gap", message, cards, { suit, groups, gap });
}
