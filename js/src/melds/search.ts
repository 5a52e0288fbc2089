// Whether unfinished melds fit together, and what one of them needs beside the others.

import { CARDS, inOrder, JOKER } from "../cards/card.js";
import { MAX_CARDS } from "../generated/limits.js";
import type { Card, Cards, Kind, Progress } from "../generated/types.js";
import type { Checked } from "../rules/checked.js";
import { clash } from "./bans.js";
import { afterAdding, offeredBy, plansFor, type Plan } from "./completions.js";
import { checkSteps } from "./limits.js";
import { anchorsOf, suits, type Group } from "./meld.js";
import { copiesIn, packOf, take } from "./pack.js";
import { longestRun } from "./spans.js";
import { canSupply } from "./supply.js";

/** A group's cards, and its plans for one kind and size. */
export interface Tray {
  readonly cards: Cards;
  readonly plans: readonly Plan[];
}

/** The searches for one question, which share the limit on steps. */
export class Search {
  #steps = 0;

  constructor(readonly rules: Checked) {}

  fitTogether(trays: readonly Tray[], pack = packOf(this.rules)): boolean {
    const left = pack.slice();
    const open = trays.map((tray) => tray.plans);
    return (
      trays.every(({ cards }) => cards.every((card) => take(left, card))) &&
      this.#choose([], open, left)
    );
  }

  /**
   * Whether the trays could be finished with no ban broken, if the pack never ran out of a card.
   */
  keepBans(trays: readonly Tray[]): boolean {
    return this.fitTogether(
      trays,
      CARDS.map(() => MAX_CARDS),
    );
  }

  /**
   * How many cards the group needs, and which cards fit, for the smallest size from `target` up at
   * which it can be finished beside the other trays.
   */
  finish(
    group: Group,
    kind: Kind,
    target: number,
    exact: boolean,
    others: readonly Tray[] = [],
  ): Pick<Progress, "needed" | "fits"> {
    const { cards } = group;
    const largest = exact ? target : longestMeld(cards, kind, this.rules);
    for (let size = target; size <= largest; size++) {
      const tray = { cards, plans: plansFor(group, kind, size, this.rules) };
      if (tray.plans.length && this.fitTogether([tray, ...others])) {
        return { needed: size - cards.length, fits: this.#fits(tray, others) };
      }
    }
    return { needed: null, fits: [] };
  }

  #fits({ cards, plans }: Tray, others: readonly Tray[]): Cards {
    const fits = new Set<Card>();
    for (const plan of plans) {
      for (const card of offeredBy(plan)) {
        if (fits.has(card)) continue;
        const grown = { cards: [...cards, card], plans: [afterAdding(card, plan)] };
        if (this.fitTogether([grown, ...others])) fits.add(card);
      }
    }
    return inOrder([...fits]);
  }

  /** Picks a plan from each open list. The shortest list is first, so that dead ends show early. */
  #choose(chosen: Plan[], open: (readonly Plan[])[], left: readonly number[]): boolean {
    const plans = open.sort((one, other) => other.length - one.length).pop();
    if (!plans) return true;
    return plans.some((plan) => {
      const grown = [...chosen, plan];
      for (const each of open) this.#steps += each.length;
      for (const each of grown) this.#steps += 1 + each.naturals.length + each.wilds.length;
      checkSteps(this.#steps);
      const rest = open.map((each) =>
        each.filter(({ outline }) => !clash(plan.outline, outline, this.rules)),
      );
      return canSupply(grown, left) && this.#choose(grown, rest, left);
    });
  }
}

/** An upper bound on a meld's size. A set has at most the cards of its rank, twos and jokers. */
function longestMeld(cards: Cards, kind: Kind, rules: Checked): number {
  if (!suits(anchorsOf(cards, rules), kind)) return 0;
  if (kind === "run") return longestRun(rules);
  const pack = packOf(rules);
  return (rules.melds.wild_twos ? 8 : 4) * copiesIn(pack, "2C") + copiesIn(pack, JOKER);
}
