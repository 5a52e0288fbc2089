// Text that reads as cards but may mean something else. It is refused, with how to write it.

import * as say from "../generated/sentences.js";
import type { Card } from "../generated/types.js";
import { lastOf } from "../lists.js";
import { unreadable } from "./advice.js";
import { JOKER, rankNumber, suitOf } from "./card.js";
import type { Piece } from "./notations.js";
import { BEFORE_SUIT, raw, SPACE, SUIT, WORD } from "./vocabulary.js";

const WILD = raw`JKR?|JOKERS?|\*|🃏|(?<![${WORD}])(?:2|TWO|DEUCE)${BEFORE_SUIT}(?:${SUIT})`;
const NO_NOUN = `(?!(?:OF|AND|[CDHS][A-Z]*S|[CDHS])(?![${WORD}]))`;
// These patterns see the text in capitals, except for the English words "a" and "as".
const DOUBTS = (
  [
    [raw`(?:JKR?|JOKER|\*) ?[(\[][${WORD}]+[^${WORD}]?[)\]]`, say.justTheJoker],
    // A star that touches a word is emphasis or "times", and one that starts a line is a bullet.
    [
      raw`[^${SPACE},;+&(\[{'"<-]\*+|\*+[^${SPACE},;+&)\]}'">.-]|(?<![^\n]) *\* +[^${SPACE}]`,
      say.starOrJoker,
    ],
    [raw`(?:${WILD}) +\(?as +(?!JK|JOKER|\*)[^${SPACE}]+`, say.aceOrAs],
    [`(?<![${WORD}-])(?:a +|A +(?=[A-Z]{3}))${NO_NOUN}[${WORD}*]+`, say.aceOrArticle],
  ] as const
).map(([pattern, advice]) => [new RegExp(pattern, "u"), advice] as const);
const LOWER_CASE = new RegExp(`(?<![${WORD}])(as?)(?![${WORD}])|[a-z]`, "gu");

export function refuseDoubtfulText(text: string): void {
  const folded = text.replace(LOWER_CASE, (letter, word?: string) => word ?? letter.toUpperCase());
  for (const [pattern, advice] of DOUBTS) {
    const doubt = pattern.exec(folded);
    if (doubt) throw unreadable(text.slice(doubt.index).slice(0, doubt[0].length).trim(), advice);
  }
}

/** A hyphen between just two cards of a suit may stand for the cards between them. */
export function refuseRanges(pieces: Piece[]): void {
  const chains: Piece[][] = [];
  for (const piece of pieces) {
    const chain = lastOf(chains);
    if (chain && piece.gap.includes("-") && !piece.gap.includes("\n") && piece.text)
      chain.push(piece);
    else chains.push([piece]);
  }
  for (const [first, second, third] of chains) {
    if (first?.cards.length !== 1 || second?.cards.length !== 1 || third) continue;
    const [low, high] = [...first.cards, ...second.cards] as [Card, Card];
    if (mayBeARange(low, high)) {
      throw unreadable(first.text + second.gap + second.text, say.pairOrRun(low, high));
    }
  }
}

/** Whether two cards could be the ends of a range. AH-KH and 2H-AH may each mean the whole suit. */
function mayBeARange(one: Card, other: Card): boolean {
  if (one === JOKER || other === JOKER || suitOf(one) !== suitOf(other)) return false;
  const [first, second] = [rankNumber(one), rankNumber(other)];
  return (second - first + 13) % 13 > 1 && (first - 1 !== second || second === 1);
}
