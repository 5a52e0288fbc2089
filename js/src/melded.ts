// Reading what a player melded, when a score is asked without a game.

import { shown } from "./cards/card.js";
import { asCardsOrRanks } from "./cards/ranks.js";
import { tooManyCards } from "./cards/reading.js";
import { ShanghaiError } from "./errors.js";
import { isObject } from "./frozen.js";
import { MAX_CARDS } from "./generated/limits.js";
import * as say from "./generated/sentences.js";
import type { Card, Meld, Rank } from "./generated/types.js";
import { cardsOf } from "./melds/contract.js";
import { meldMeant } from "./melds/on-table.js";
import { asGroup, type Group, type GroupLike, type MeldLike } from "./melds/meld.js";
import type { Checked } from "./rules/checked.js";

/** Loose cards as text, one meld, or an array in which each item is a loose card or a meld. */
export type MeldedLike = string | MeldLike | readonly GroupLike[];

export interface Melded {
  readonly melds: readonly Meld[];
  readonly loose: readonly (Card | Rank)[];
  /** The cards of the melds, and then the loose ones. */
  readonly cards: readonly (Card | Rank)[];
}

export function asMelded(given: unknown, rules: Checked): Melded {
  if (!isObject(given) && !Array.isArray(given)) {
    const loose = asCardsOrRanks(given);
    return { melds: [], loose, cards: loose };
  }
  const melds: Meld[] = [];
  const loose: (Card | Rank)[] = [];
  let count = 0;
  for (const item of Array.isArray(given) ? (given as unknown[]) : [given]) {
    const isLoose = typeof item === "string" && asCardsOrRanks(item).length <= 1;
    const group = isLoose ? null : asGroup(item);
    count += group?.cards.length ?? 1;
    if (count > MAX_CARDS) throw tooManyCards();
    if (group) melds.push(onTable(group, rules));
    else loose.push(...asCardsOrRanks([item]));
  }
  return { melds, loose, cards: [...cardsOf(melds), ...loose] };
}

function onTable(group: Group, rules: Checked): Meld {
  const meant = meldMeant(group, rules);
  if (meant.readings[0]) return meant.readings[0];
  const why = meant.violations.map(({ message }) => message).join(" ");
  throw new ShanghaiError(say.notAMeld(shown(group.cards), why));
}
