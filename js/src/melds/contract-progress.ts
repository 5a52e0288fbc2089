// A lay-down that isn't finished.

import { keywords } from "../checks.js";
import { ShanghaiError } from "../errors.js";
import * as say from "../generated/sentences.js";
import type { Progress, TableRules, Violation } from "../generated/types.js";
import { best, replaced } from "../lists.js";
import { checked } from "../rules/checked.js";
import { choiceOf, hasExactSizes, type Slot } from "../rules/round.js";
import { banned, clash, heightOf } from "./bans.js";
import { asGroups, cardsOf, inGroup } from "./contract.js";
import type { Group, GroupLike } from "./meld.js";
import { kindsAllowed, packRunsOut, ruleInTheWay, targetOf } from "./progress.js";
import { impure, tooManyCopies } from "./refusals.js";
import { Search, type Tray } from "./search.js";

/** A slot of the contract with its group, and that group's plans for its target size. */
interface Filling extends Tray {
  readonly at: number;
  readonly goal: Slot & { readonly exact: boolean };
  readonly group: Group;
  /** The slot, with the group's target for its size. */
  readonly target: Slot;
}

/**
 * A progress for each meld of the round's contract: its sets, and then its runs.
 *
 * Give the groups in that order; those left out are empty. Each is judged beside the others, so no
 * card in `fits` leads to a refusal. Of two groups that clash, the later has the violation. With
 * nothing needed and no violation, the groups are a legal lay-down.
 *
 * Where the contract has several choices, `choice` must be the index of the one being built.
 */
export function contractProgress(
  groups: readonly GroupLike[],
  rules: TableRules,
  round: number,
  options: { readonly choice?: number | null } = {},
): Progress[] {
  const table = checked(rules);
  const { slots, text } = choiceOf(table, round, keywords(options, ["choice"]).choice);
  const given = asGroups(groups);
  if (cardsOf(given.slice(slots.length)).length) {
    throw new ShanghaiError(say.tooManyGroups(given.length, text));
  }
  const exact = hasExactSizes(table, round);
  const search = new Search(table);
  const fillings = slots.map((slot, at) =>
    fillingOf(at, { ...slot, exact }, given[at] ?? { kind: null, cards: [] }, search),
  );
  const standing = whichStand(fillings, search);

  return fillings.map((filling) => {
    const { at, goal, group, target } = filling;
    const others = standing.filter((other) => other !== filling);
    const { needed, fits } = kindsAllowed(group.cards, goal, table).length
      ? search.finish(group, target, exact, others)
      : { needed: null, fits: [] };
    if (standing.includes(filling)) return { needed, fits, violations: [] };

    // A card that made this group stand could stop a later group from standing, so drop it.
    const harmless = fits.filter((card) => {
      const grown = fillingOf(at, goal, { kind: null, cards: [...group.cards, card] }, search);
      const stillStanding = whichStand(replaced(fillings, at, grown), search);
      return others.every((other) => stillStanding.includes(other));
    });
    const before = others.filter((other) => byTurn(other, filling) < 0);
    return { needed, fits: harmless, violations: [inGroup(whyNot(filling, before, search), at)] };
  });
}

function fillingOf(at: number, goal: Filling["goal"], given: Group, search: Search): Filling {
  const [{ cards }, { rules }] = [given, search];
  const isFixed = given.kind === goal.kind && cards.length >= goal.size;
  const group = isFixed ? given : { kind: null, cards };
  const target = { ...goal, size: targetOf(cards, goal.kind, goal, rules) };
  const plans = kindsAllowed(cards, goal, rules).length ? search.trayOf(group, target).plans : [];
  return { cards, plans, at, goal, group, target };
}

/** The order in which groups are judged: groups with cards first, and then the empty groups. */
const byTurn = (one: Filling, other: Filling): number =>
  Number(!one.cards.length) - Number(!other.cards.length) || one.at - other.at;

const byIndex = (one: Filling, other: Filling): number => one.at - other.at;

function whichStand(fillings: Filling[], search: Search): Filling[] {
  const standing: Filling[] = [];
  for (const filling of [...fillings].sort(byTurn)) {
    if (search.fitTogether([...standing, filling])) standing.push(filling);
  }
  return standing;
}

/** Why a group can't be finished together with `before`, the standing groups judged before it. */
function whyNot(filling: Filling, before: Filling[], search: Search): Violation {
  const [{ cards, group, goal, target }, { rules }] = [filling, search];
  if (!search.fitTogether([filling])) {
    const ifNotPure = fillingOf(filling.at, { ...goal, pure: false }, group, search);
    return search.fitTogether([ifNotPure])
      ? impure([filling], rules)
      : ruleInTheWay(group, goal, rules);
  }
  const all = [...before, filling];
  return (
    tooManyCopies(cardsOf(all), rules) ??
    (search.keepBans(all) ? undefined : banOn(filling, before, search)) ??
    packRunsOut(cards, target.kind, target.size, rules)
  );
}

/** The ban between a group and the first rival that must clash with it, or else that may. */
function banOn(filling: Filling, before: Filling[], { rules }: Search): Violation | undefined {
  const rivals = [...before].sort(byIndex).flatMap((other) => {
    const clashes = filling.plans.flatMap(({ outline }) =>
      other.plans.filter((plan) => clash(outline, plan.outline, rules)),
    );
    const lowest = best(clashes, ({ outline }) => heightOf(outline));
    const mustClash = clashes.length === filling.plans.length * other.plans.length;
    return lowest ? { pair: [other, filling].sort(byIndex), lowest, mustClash } : [];
  });
  const rival = rivals.find(({ mustClash }) => mustClash) ?? rivals[0];
  if (!rival) return undefined;
  const groups = rival.pair.map(({ at }) => at);
  return banned(rival.lowest.outline, groups, cardsOf(rival.pair), rules);
}
