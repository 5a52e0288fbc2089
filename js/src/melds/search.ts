// Whether unfinished melds fit together, and what one of them needs beside the others.

import { CARDS, inOrder } from "../cards/card.js";
import { MAX_CARDS } from "../generated/limits.js";
import type { Card, Cards, Kind, Progress } from "../generated/types.js";
import type { Checked } from "../rules/checked.js";
import type { Slot } from "../rules/round.js";
import { clash } from "./bans.js";
import { plansFor, type Plan } from "./completions.js";
import { checkSteps } from "./limits.js";
import { suits, type Group } from "./meld.js";
import { copiesInPack, packOf, take } from "./pack.js";
import { offeredBy, requiring } from "./recipe.js";
import { longestRun } from "./spans.js";
import { canSupply } from "./supply.js";
import { anchorsOf, wildCardsOf } from "./wilds.js";

/** A group's cards, and its plans for one slot. */
export interface Tray {
  readonly cards: Cards;
  readonly plans: readonly Plan[];
}

/** The searches for one question, which share the limit on steps. */
export class Search {
  #steps = 0;
  readonly #pack: readonly number[];

  constructor(readonly rules: Checked) {
    this.#pack = packOf(rules);
  }

  trayOf(group: Group, slot: Slot): Tray {
    return { cards: group.cards, plans: plansFor(group, slot, this.rules) };
  }

  fitTogether(trays: readonly Tray[], pack = this.#pack): boolean {
    const open = trays.map((tray) => tray.plans);
    if (open.some((plans) => !plans.length)) return false;
    const left = pack.slice();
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
   * How many cards the group needs, and which cards fit, for the smallest size from the slot's up at
   * which it can be finished beside the other trays.
   */
  finish(
    group: Group,
    slot: Slot,
    exact: boolean,
    others: readonly Tray[] = [],
  ): Pick<Progress, "needed" | "fits"> {
    const { cards } = group;
    const largest = exact ? slot.size : longestMeld(cards, slot.kind, this.rules);
    for (let size = slot.size; size <= largest; size++) {
      const tray = this.trayOf(group, { ...slot, size });
      if (this.fitTogether([tray, ...others])) {
        return { needed: size - cards.length, fits: this.#fits(tray, others) };
      }
    }
    return { needed: null, fits: [] };
  }

  #fits({ cards, plans }: Tray, others: readonly Tray[]): Cards {
    const fits = new Set<Card>();
    for (const { outline, recipes } of plans) {
      for (const recipe of recipes) {
        for (const card of offeredBy(recipe)) {
          if (fits.has(card)) continue;
          const narrowed = { cards, plans: [{ outline, recipes: [requiring(card, recipe)] }] };
          if (this.fitTogether([narrowed, ...others])) fits.add(card);
        }
      }
    }
    return inOrder([...fits]);
  }

  readonly #spend = (steps: number): void => {
    checkSteps((this.#steps += steps));
  };

  /** Picks a plan from each open list. The shortest list is first, so that dead ends show early. */
  #choose(chosen: Plan[], open: (readonly Plan[])[], left: readonly number[]): boolean {
    const plans = open.sort((one, other) => other.length - one.length).pop();
    if (!plans) return true;
    return plans.some((plan) => {
      const grown = [plan, ...chosen];
      for (const each of open) this.#spend(each.length);
      const rest = open.map((each) =>
        each.filter(({ outline }) => !clash(plan.outline, outline, this.rules)),
      );
      return canSupply(grown, left, this.#spend) && this.#choose(grown, rest, left);
    });
  }
}

/** An upper bound on a meld's size. A set has at most the cards of its rank and the wild cards. */
function longestMeld(cards: Cards, kind: Kind, rules: Checked): number {
  if (!suits(anchorsOf(cards, rules), kind)) return 0;
  if (kind === "run") return longestRun(rules);
  return wildCardsOf(rules).reduce(
    (sum, card) => sum + copiesInPack(card, rules),
    4 * copiesInPack("2C", rules),
  );
}
