// The cards that could finish a meld whose outline is known.

import type { Card, Cards } from "../generated/types.js";
import { without } from "../lists.js";

/** Cards that finish a meld: all of the `required`, and any `lacking` of the others. */
export interface Recipe {
  readonly required: Cards;
  readonly lacking: number;
  /** The natural cards that could be added, and whether each could be added more than once. */
  readonly naturals: Cards;
  readonly mayRepeat: boolean;
  /** The wild cards that could be added, and how many of them there is room for. */
  readonly wilds: Cards;
  readonly roomForWilds: number;
}

export const NOTHING: Recipe = {
  required: [],
  lacking: 0,
  naturals: [],
  mayRepeat: false,
  wilds: [],
  roomForWilds: 0,
};

/** Whether a recipe could be filled, if the pack never ran out of a card. */
export const isPossible = ({ lacking, naturals, mayRepeat, roomForWilds }: Recipe): boolean =>
  roomForWilds >= 0 && (mayRepeat || naturals.length + roomForWilds >= lacking);

/** The cards that a recipe could add. */
export function offeredBy({ required, lacking, naturals, wilds, roomForWilds }: Recipe): Cards {
  return lacking ? required.concat(naturals, roomForWilds ? wilds : []) : required;
}

/** The recipe for just those completions that add a card from `offeredBy`. */
export function requiring(card: Card, recipe: Recipe): Recipe {
  const { required, lacking, naturals, mayRepeat, roomForWilds } = recipe;
  if (required.includes(card)) return recipe;
  const narrowed = { ...recipe, required: [...required, card], lacking: lacking - 1 };
  if (!naturals.includes(card)) return { ...narrowed, roomForWilds: roomForWilds - 1 };
  return mayRepeat ? narrowed : { ...narrowed, naturals: without(naturals, [card]) };
}
