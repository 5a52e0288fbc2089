// Turning what a caller gives into cards.

import { wrongType } from "../checks.js";
import { CardError } from "../errors.js";
import { MAX_CARDS, MAX_TEXT } from "../generated/limits.js";
import * as say from "../generated/sentences.js";
import type { Card } from "../generated/types.js";
import { grouped, quoted } from "../wording.js";
import { isCard } from "./card.js";
import { pieces } from "./notations.js";

/** Cards as text, or an array with one card in each item. */
export type CardsLike = string | readonly string[];

export const tooManyCards = (): CardError => new CardError(say.tooManyCards(MAX_CARDS));

/** Read cards as people and other programs write them, keeping their order. */
export const parseCards = (text: string): Card[] =>
  parse(text, () => pieces(text).flatMap((piece) => piece.cards));

/** Reads the plain notation quickly, and any other text `loosely`. */
export function parse<T>(text: string, loosely: (text: string) => T[]): (Card | T)[] {
  if (typeof text !== "string") throw wrongType("text", "a string", text);
  // The limit is in characters, and `length` counts a Unicode playing card as two.
  if (text.length > MAX_TEXT && Array.from(text.slice(0, 2 * MAX_TEXT + 1)).length > MAX_TEXT) {
    throw new CardError(say.textTooLong(grouped(MAX_TEXT)));
  }
  const words = text.split(" ");
  return withinLimit<Card | T>(words.every(isCard) ? words : loosely(text));
}

function withinLimit<T>(cards: T[]): T[] {
  if (cards.length > MAX_CARDS) throw tooManyCards();
  return cards;
}

function one<T>(given: unknown, read: (text: string) => T[]): Card | T {
  if (isCard(given)) return given;
  if (typeof given !== "string") throw wrongType("A card", "text", given);
  const cards = read(given);
  if (cards[0] && cards.length === 1) return cards[0];
  throw new CardError(say.notOneCard(quoted(given), cards.length));
}

/** Reads text, or an array with one card in each item. */
export function all<T>(given: unknown, read: (text: string) => T[]): (Card | T)[] {
  if (typeof given === "string") return read(given);
  if (!Array.isArray(given)) throw wrongType("Cards", "text, or an array of cards", given);
  return withinLimit(Array.from(given.slice(0, MAX_CARDS + 1)).map((each) => one(each, read)));
}

export const asCard = (given: unknown): Card => one(given, parseCards);

export const asCards = (given: unknown): Card[] => all(given, parseCards);
