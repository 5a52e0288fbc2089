// The words and signs for ranks and suits, in capitals.

import type { Rank, Suit } from "../generated/types.js";
import { RANKS, SUITS } from "./card.js";

const RANK_NAMES = "DEUCE TWO|THREE|FOUR|FIVE|SIX|SEVEN|EIGHT|NINE|TEN T 0|JACK|QUEEN|KING|ACE";
const SUIT_NAMES = "CLUBS CLUB ♣ ♧|DIAMONDS DIAMOND ♦ ♢|HEARTS HEART ♥ ♡ ❤|SPADES SPADE ♠ ♤";

function meanings<T extends string>(values: readonly T[], names: string): Map<string, T> {
  const others = names.split("|").map((each) => each.split(" "));
  return new Map(
    values.flatMap((value, at) => [value, ...(others[at] ?? [])].map((word) => [word, value])),
  );
}

export const RANK_WORDS: ReadonlyMap<string, Rank> = meanings(RANKS, RANK_NAMES);
export const SUIT_WORDS: ReadonlyMap<string, Suit> = meanings(SUITS, SUIT_NAMES);

const longestFirst = (words: Iterable<string>): string =>
  [...words].sort((x, y) => y.length - x.length).join("|");

// Parts of patterns.
export const { raw } = String;
export const RANK = longestFirst(RANK_WORDS.keys());
export const SUIT = longestFirst(SUIT_WORDS.keys());
// Python's \s and \w, which know more of Unicode than JavaScript's do.
export const SPACE = "\\s\\x1c-\\x1f\\x85";
export const WORD = "\\p{L}\\p{N}_";
export const BEFORE_SUIT = `(?:[${SPACE}_-]+OF[${SPACE}_-]+|(?:(?![\\r\\n])[${SPACE}])+)?`;

/** Whether this is "KINGS" or the like, which is not the king of spades. */
export const isPlural = (word: string): boolean =>
  word.endsWith("S") && word.length > 3 && RANK_WORDS.has(word.slice(0, -1));
