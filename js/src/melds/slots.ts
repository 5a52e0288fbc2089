// Whether melds are what the slots of a contract ask for.

import type { Meld } from "../generated/types.js";
import { best, repeated, without } from "../lists.js";
import type { Checked } from "../rules/checked.js";
import type { Slot } from "../rules/round.js";
import { outlineOf } from "./first.js";
import { layoutAsLaid } from "./layouts.js";
import { wildsInSet } from "./sets.js";

export function isPure(meld: Meld, rules: Checked): boolean {
  const [{ cards }, outline] = [meld, outlineOf(meld)];
  if (!("rank" in outline)) return layoutAsLaid(cards, outline, rules).every(Boolean);
  return !wildsInSet(cards, outline.rank, rules).length && !repeated(cards).length;
}

/**
 * Whether each slot can have a meld of its own. The longest slots choose first, and take a pure meld
 * only if they must, so no slot takes a meld that a later slot needed more.
 */
export function pairOff(
  melds: Meld[],
  slots: readonly Slot[],
  exact: boolean,
  passesForPure: (meld: Meld) => boolean,
): boolean {
  let left = melds;
  return [...slots].reverse().every(({ kind, size, pure }) => {
    const sized = left.filter(
      (meld) =>
        meld.kind === kind && (exact ? meld.cards.length === size : meld.cards.length >= size),
    );
    const meld = pure ? sized.find(passesForPure) : best(sized, (each) => +passesForPure(each));
    left = without(left, [meld]);
    return meld;
  });
}
