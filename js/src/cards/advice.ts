import { CardError } from "../errors.js";
import * as say from "../generated/sentences.js";
import { quoted } from "../wording.js";
import { isPlural, RANK, RANK_WORDS, SUIT, SUIT_WORDS } from "./vocabulary.js";

const suitIn = (word = ""): string => SUIT_WORDS.get(word) ?? "H";
const rankIn = (word = ""): string => RANK_WORDS.get(word) ?? "";

export const unreadable = (text: string, advice: string): CardError =>
  new CardError(say.unreadable(quoted(text), advice));

/** Advice on how to write what an unreadable token probably means. The token is in capitals. */
export function advice(token: string): string {
  if (/^[🂬🂼🃌🃜]/u.test(token)) return say.noKnights;
  if (token === "JOKERS") return say.countTheJokers;
  if (isPlural(token) || token === "SIXES") return say.noPlurals;
  if (token === "J") return say.jokerOrJack;
  const number = new RegExp(`^(${SUIT})?(1[1-4]?)(${SUIT})?$`).exec(token);
  if (number) {
    const suit = suitIn(number[1] ?? number[3]);
    return number[2] === "1" ? say.aceOrTen(suit) : say.useLetters(suit);
  }
  const pair = new RegExp(`^(${RANK})-(${RANK})(${SUIT})?$`).exec(token);
  if (pair) {
    const suit = suitIn(pair[3]);
    return say.pairOrRun(rankIn(pair[1]) + suit, rankIn(pair[2]) + suit);
  }
  const ranks = new RegExp(`^(${RANK})(?:-(?:${RANK}|JK))+$`).exec(token);
  if (ranks) return say.giveSuits(rankIn(ranks[1]));
  return RANK_WORDS.has(token) ? say.giveASuit(rankIn(token)) : say.rankAndSuit;
}
