// Reading cards for a purpose that needs no suits, so that a card may be written as just its rank.

import * as say from "../generated/sentences.js";
import type { Card, Rank } from "../generated/types.js";
import { unreadable } from "./advice.js";
import { END, pieces, type Piece } from "./notations.js";
import { all, parse } from "./reading.js";
import { RANK, RANK_WORDS, SPACE } from "./vocabulary.js";

// Ranks alone. A 0 is more likely "no cards" than a ten.
const BARE = new RegExp(`(?:(?:(?:${RANK})-){2,}(?:${RANK})|(?!0)(?:${RANK}))${END}`, "uy");
const SPACES = new RegExp(`[${SPACE}]`, "g");

export const asCardsOrRanks = (given: unknown): (Card | Rank)[] =>
  all(given, (text) => parse(text, withRanks));

function withRanks(text: string): (Card | Rank)[] {
  const found = pieces(text, BARE);
  if (found.some((piece) => ranksIn(piece).length)) refuseDoubtsAmongRanks(found);
  return found.flatMap((piece) => [...piece.cards, ...ranksIn(piece)]);
}

/** The ranks of a piece that was written with no suit. */
const ranksIn = ({ cards, text }: Piece): Rank[] =>
  cards.length ? [] : text.split("-").flatMap((word) => RANK_WORDS.get(word.toUpperCase()) ?? []);

/** Refuses text with bare ranks in which a number could also be a count or the end of a range. */
function refuseDoubtsAmongRanks(pieces: Piece[]): void {
  for (const [at, { gap, text }] of pieces.entries()) {
    const before = pieces[at - 1];
    const typed = (before?.text ?? "") + gap + text;
    if (gap.includes("-")) throw unreadable(typed, say.noHyphens);
    if (text === "*") throw unreadable(typed, say.starOrJoker);
    const marks = gap.replace(SPACES, "");
    const number = before && gap && !marks ? (ranksIn(before).pop() ?? "") : "";
    const mayBeACount =
      /jokers$/i.test(text) ||
      (/\d/.test(number) && /^..?s$/u.test(text)) ||
      (/^[234]$/.test(number) && !/^(.?|10|JK)$/iu.test(text)) ||
      (before && marks === "(" && /^\d+$/.test(text));
    if (mayBeACount) throw unreadable(typed, say.rankOrCount);
  }
}
