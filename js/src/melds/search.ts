// Whether unfinished melds fit together, and what one of them needs beside the others.

import { CARDS } from "../cards/card.js";
import type { Card, Cards, Kind, Progress } from "../generated/types.js";
import type { Checked } from "../rules/checked.js";
import { clash } from "./bans.js";
import { plansFor, type Plan } from "./completions.js";
import { checkSteps } from "./limits.js";
import type { Group } from "./meld.js";
import { copiesInPack, tally } from "./pack.js";
import { longestRun } from "./spans.js";
import { canSupply } from "./supply.js";

/** A group's cards, and its plans for one kind and size. */
export interface Tray {
  readonly cards: Cards;
  readonly plans: readonly Plan[];
}

export const trayOf = (group: Group, kind: Kind, size: number, rules: Checked): Tray => ({
  cards: group.cards,
  plans: plansFor(group, kind, size, rules),
});

export const withCard = ({ cards }: Group, card: Card): Group => ({
  kind: null,
  cards: [...cards, card],
});

/** One question's searches, which share the limit on steps. */
export class Search {
  #steps = 0;

  constructor(readonly rules: Checked) {}

  fitTogether(trays: readonly Tray[], endlessPack?: "endless pack"): boolean {
    if (trays.some((tray) => !tray.plans.length)) return false;
    const held = tally(trays.flatMap((tray) => tray.cards));
    const copiesLeft = (card: Card): number =>
      endlessPack ? Infinity : copiesInPack(card, this.rules) - (held.get(card) ?? 0);
    for (const card of held.keys()) if (copiesLeft(card) < 0) return false;

    // The tray with the fewest plans left is settled first, so that a dead end shows early.
    const choose = (chosen: Plan[], open: (readonly Plan[])[]): boolean => {
      const [plans, ...others] = open.sort((one, other) => one.length - other.length);
      if (!plans) return true;
      return plans.some((plan) => {
        const grown = [...chosen, plan];
        for (const each of others) this.#steps += each.length;
        for (const each of grown) this.#steps += 1 + each.naturals.length + each.wilds.length;
        checkSteps(this.#steps);
        const left = others.map((each) =>
          each.filter(({ outline }) => !clash(plan.outline, outline, this.rules)),
        );
        return (
          left.every((each) => each.length) && canSupply(grown, copiesLeft) && choose(grown, left)
        );
      });
    };
    const open = trays.map((tray) => tray.plans);
    return choose([], open);
  }

  /** What the smallest completions that fit with the others add, from the target size up. */
  finish(
    group: Group,
    kind: Kind,
    target: number,
    exact: boolean,
    others: readonly Tray[] = [],
  ): Pick<Progress, "needed" | "fits"> {
    const largest = exact ? target : this.#longest(kind);
    for (let size = target; size <= largest; size++) {
      const tray = trayOf(group, kind, size, this.rules);
      if (!this.fitTogether([tray, ...others])) continue;
      const needed = size - group.cards.length;
      const offered = new Set(
        needed ? tray.plans.flatMap((plan) => [...plan.naturals, ...plan.wilds]) : [],
      );
      const fits = CARDS.filter(
        (card) =>
          offered.has(card) &&
          this.fitTogether([trayOf(withCard(group, card), kind, size, this.rules), ...others]),
      );
      return { needed, fits };
    }
    return { needed: null, fits: [] };
  }

  /** No meld of this kind is longer. A set has at most every card of its rank, two and joker. */
  #longest(kind: Kind): number {
    const { rules } = this;
    return kind === "run"
      ? longestRun(rules)
      : 8 * copiesInPack("2C", rules) + copiesInPack("JK", rules);
  }
}
