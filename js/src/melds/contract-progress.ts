// A lay-down that isn't finished.

import { ShanghaiError } from "../errors.js";
import * as say from "../generated/sentences.js";
import type { Kind, Progress, TableRules, Violation } from "../generated/types.js";
import { checked, type Checked } from "../rules/checked.js";
import { contractOf, hasExactSizes } from "../rules/round.js";
import { said } from "../wording.js";
import { banned, clash } from "./bans.js";
import { best } from "./blame.js";
import { plansFor } from "./completions.js";
import { asGroups, cardsOf, inGroup } from "./contract.js";
import { KINDS, type Group, type GroupLike } from "./meld.js";
import { kindsAllowed, packRunsOut, ruleInTheWay, targetOf, type Goal } from "./progress.js";
import { tooManyCopies } from "./refusals.js";
import { Search, type Tray } from "./search.js";

/** A meld of the contract, with its group, and that group's plans for its target size. */
interface Slot extends Tray {
  readonly at: number;
  readonly goal: Goal & { readonly kind: Kind };
  readonly group: Group;
  readonly target: number;
}

/**
 * A progress for each meld of the round's contract: its sets, and then its runs.
 *
 * Give the groups in that order; those left out are empty. Each is judged beside the others, so no
 * card in `fits` leads to a refusal. Of two groups that clash, the later has the violation. With
 * nothing needed and no violation, the groups are a legal lay-down.
 */
export function contractProgress(
  groups: readonly GroupLike[],
  rules: TableRules,
  round: number,
): Progress[] {
  const table = checked(rules);
  const slots = slotsOf(groups, table, round);
  const search = new Search(table);
  const standing = whichStand(slots, search);

  return slots.map((slot) => {
    const { at, goal, group, target } = slot;
    const others = standing.filter((other) => other !== slot);
    const { needed, fits } = kindsAllowed(group.cards, goal, table).length
      ? search.finish(group, goal.kind, target, goal.exact, others)
      : { needed: null, fits: [] };
    if (standing.includes(slot)) return { needed, fits, violations: [] };

    // A card that made this group stand could stop a later group from standing, so drop it.
    const harmless = fits.filter((card) => {
      const grown = slotOf(at, goal, { kind: null, cards: [...group.cards, card] }, table);
      const stillStanding = whichStand(slots.with(at, grown), search);
      return others.every((other) => stillStanding.includes(other));
    });
    const before = others.filter((other) => byTurn(other, slot) < 0);
    return { needed, fits: harmless, violations: [inGroup(whyNot(slot, before, search), at)] };
  });
}

function slotsOf(given: unknown, rules: Checked, round: number): Slot[] {
  const contract = contractOf(rules, round);
  const exact = hasExactSizes(rules, round);
  const goals = KINDS.flatMap((kind) =>
    contract[`${kind}s`].map((size) => ({ kind, size, exact })),
  );
  const groups = asGroups(given);
  if (cardsOf(groups.slice(goals.length)).length) {
    throw new ShanghaiError(
      said(say.tooManyGroups, { groups: groups.length, contract: contract.text }),
    );
  }
  return goals.map((goal, at) => slotOf(at, goal, groups[at] ?? { kind: null, cards: [] }, rules));
}

function slotOf(at: number, goal: Slot["goal"], given: Group, rules: Checked): Slot {
  const { cards } = given;
  const isFixed = given.kind === goal.kind && cards.length >= goal.size;
  const group = isFixed ? given : { kind: null, cards };
  const target = targetOf(cards, goal.kind, goal, rules);
  const isAllowed = kindsAllowed(cards, goal, rules).length;
  const plans = isAllowed ? plansFor(group, goal.kind, target, rules) : [];
  return { cards, plans, at, goal, group, target };
}

/** The order in which groups are judged: groups with cards first, and then the empty groups. */
const byTurn = (one: Slot, other: Slot): number =>
  Number(!one.cards.length) - Number(!other.cards.length) || one.at - other.at;

function whichStand(slots: Slot[], search: Search): Slot[] {
  const standing: Slot[] = [];
  for (const slot of slots.toSorted(byTurn)) {
    if (search.fitTogether([...standing, slot])) standing.push(slot);
  }
  return standing;
}

/** Why a group can't be finished together with `before`, the standing groups judged before it. */
function whyNot(slot: Slot, before: Slot[], search: Search): Violation {
  const { rules } = search;
  if (!search.fitTogether([slot])) return ruleInTheWay(slot.group, slot.goal, rules);
  const all = [...before, slot];
  const copies = tooManyCopies(cardsOf(all), rules);
  if (copies) return copies;
  const rival = search.keepBans(all)
    ? undefined
    : best(before, (other) => -shareThatClash(other, slot, rules));
  if (!rival?.plans[0]) return packRunsOut(slot.cards, slot.goal.kind, slot.target, rules);
  const pair = [rival, slot].sort((one, other) => one.at - other.at);
  const groups = pair.map(({ at }) => at);
  return banned(rival.plans[0].outline, groups, cardsOf(pair), rules);
}

/**
 * The share of two groups' pairs of plans that clash. Several groups together may shut a group out,
 * and the refusal names the group with the highest share.
 */
function shareThatClash(one: Slot, other: Slot, rules: Checked): number {
  const pairs = one.plans.flatMap((plan) =>
    other.plans.map(({ outline }) => clash(plan.outline, outline, rules)),
  );
  return pairs.filter(Boolean).length / pairs.length;
}
