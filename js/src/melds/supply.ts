// Whether the pack can fill several plans at once.

import type { Card } from "../generated/types.js";
import type { Plan } from "./completions.js";
import { copiesIn, take } from "./pack.js";
import type { Recipe } from "./recipe.js";

/** Whether the cards `left` can fill some recipe of each plan. `spend` is told of the work done. */
export function canSupply(
  plans: readonly Plan[],
  left: readonly number[],
  spend: (steps: number) => void,
): boolean {
  function canFill(recipes: readonly Recipe[], pack: readonly number[]): boolean {
    for (const { naturals, wilds } of recipes) spend(1 + naturals.length + wilds.length);
    return naturalsWillDo(recipes, pack.slice()) || canShareOut(recipes, pack);
  }

  function choose(chosen: readonly Recipe[], pack: readonly number[]): boolean {
    const recipes = plans[chosen.length]?.recipes;
    if (!recipes) return canFill(chosen, pack);
    // Before a branch, see that the recipes so far aren't a dead end already.
    if (recipes.length > 1 && !canFill(chosen, pack)) return false;
    return recipes.some((recipe) => {
      spend(recipe.required.length);
      const rest = pack.slice();
      return recipe.required.every((card) => take(rest, card)) && choose([...chosen, recipe], rest);
    });
  }

  return choose([], left);
}

/** Mostly, each recipe can just take the first natural cards that are left. */
function naturalsWillDo(recipes: readonly Recipe[], left: number[]): boolean {
  return recipes.every(({ lacking, naturals, mayRepeat }) => {
    for (const card of naturals) {
      while (lacking && take(left, card)) {
        lacking--;
        if (!mayRepeat) break;
      }
    }
    return !lacking;
  });
}

/** A vertex of the flow network: for each neighbour, the capacity left on the edge to it. */
type Junction = Map<Junction, number>;

const widen = (from: Junction, to: Junction, by: number): unknown =>
  from.set(to, (from.get(to) ?? 0) + by);

/**
 * The exact test is a maximum flow: each lacking card passes from its recipe, perhaps through the
 * recipe's room for wild cards, to a card of which the pack has a copy left.
 */
function canShareOut(recipes: readonly Recipe[], left: readonly number[]): boolean {
  const pack: Junction = new Map();
  const cards = new Map<Card, Junction>();

  function junctionOf(card: Card): Junction {
    const junction = cards.get(card) ?? new Map([[pack, copiesIn(left, card)]]);
    cards.set(card, junction);
    return junction;
  }

  /** Finds one more card, if need be by making other recipes take different cards. */
  function draw(from: Junction, seen: Set<Junction>): boolean {
    if (from === pack) return true;
    seen.add(from);
    for (const [to, room] of from) {
      if (room > 0 && !seen.has(to) && draw(to, seen)) {
        widen(from, to, -1);
        widen(to, from, 1);
        return true;
      }
    }
    return false;
  }

  return recipes.every(({ lacking, naturals, mayRepeat, wilds, roomForWilds }) => {
    if (!lacking) return true;
    const meld: Junction = new Map();
    for (const card of naturals) widen(meld, junctionOf(card), mayRepeat ? lacking : 1);
    meld.set(new Map(wilds.map((card) => [junctionOf(card), lacking])), roomForWilds);
    for (let drawn = 0; drawn < lacking; drawn++) if (!draw(meld, new Set())) return false;
    return true;
  });
}
