// Reading every notation for cards other than the plain "10H JK".

import type { Card } from "../generated/types.js";
import { advice, unreadable } from "./advice.js";
import { face, isCard, JOKER, SUITS } from "./card.js";
import { refuseDoubtfulText, refuseRanges } from "./doubts.js";
import {
  BEFORE_SUIT,
  isPlural,
  RANK,
  RANK_WORDS,
  raw,
  SPACE,
  SUIT,
  SUIT_WORDS,
  WORD,
} from "./vocabulary.js";

const COUNT = "[2-9]|10|TWO|THREE|FOUR|FIVE|SIX|SEVEN|EIGHT|NINE|TEN";
const SHORT_RANK = "(?:10|[02-9TJQKA])";
const PICTURE = raw`[\u{1f0a0}-\u{1f0ff}]`;
// What may separate cards. Dots in a row, "to" and ">" may not, since they would mean a range.
const GAP = `(?:${[
  raw`[${SPACE},;+&()\[\]{}'"‘’“”<-]`,
  `(?<=[${WORD}])>(?![${SPACE}]*[${WORD}])`,
  raw`(?<!\.)\.(?![.${WORD}])`,
  `(?<![${WORD}])AND(?![${WORD}])`,
].join("|")})`;
export const END = `(?=${GAP}|$|${PICTURE})`;
// A suit sign or a picture needs no gap after it, but a letter does: "7HS" is a slip.
const AFTER = `(?:(?<![A-Z0-9])|${END})`;

const GAPS = new RegExp(`${GAP}*`, "uy");
const NOTATIONS = new RegExp(
  [
    raw`(?<joker>(?:(?:1|ONE) +)?JOKER|JKR?|\*)${AFTER}`,
    `(?<count>${COUNT}) +JOKERS${END}`,
    `(?<picture>${PICTURE})`,
    `(?<ranks>(?:(?:${RANK})-){2,}(?:${RANK})|${RANK})${BEFORE_SUIT}(?<suit>${SUIT})${AFTER}`,
    `(?<listed>(?:(?:${RANK})(?:, ?| )){3,14})(?:OF )?(?<named>${SUIT})${END}`,
    `(?<first>${SUIT})(?<second>${RANK})(?:${END}|(?=[♣♧♦♢♥♡♠♤]))`,
    `(?<joined>(?:${SHORT_RANK}[CDHS]|JK){2,}|(?:[CDHS]${SHORT_RANK}){2,})${END}`,
    "$",
  ].join("|"),
  "uy",
);
const JOINED = new RegExp(`JK|${SHORT_RANK}[CDHS]|[CDHS]${SHORT_RANK}`, "g");
const TOKEN = new RegExp(`[^${SPACE},;]*`, "uy");

export interface Piece {
  /** The separators before this piece. */
  gap: string;
  text: string;
  cards: Card[];
}

/** The pieces of a text. `bare` matches what may be written with no suit, if anything may. */
export function pieces(typed: string, bare?: RegExp): Piece[] {
  const text = tidied(typed);
  // Only ASCII is put in capitals, so that an index into `upper` is an index into `text` too.
  const upper = text.replace(/[a-z]+/g, (letters) => letters.toUpperCase());
  refuseDoubtfulText(text);
  const found: Piece[] = [];
  for (let at = 0; at < upper.length;) {
    const gap = matchAt(GAPS, upper, at)?.[0] ?? "";
    at += gap.length;
    const full = matchAt(NOTATIONS, upper, at);
    const cards = full && cardsIn(full);
    const match = cards ? full : bare && matchAt(bare, upper, at);
    if (!match) {
      const token = matchAt(TOKEN, text, at)?.[0] ?? "";
      throw unreadable(token, advice(token.toUpperCase()));
    }
    found.push({ gap, text: text.slice(at, at + match[0].length), cards: cards ?? [] });
    at += match[0].length;
  }
  refuseRanges(found);
  return found;
}

/** The text without invisible marks, and with its dashes and full-width forms made plain. */
const tidied = (text: string): string =>
  text
    .replace(/\p{Cf}|\ufe0e|\ufe0f/gu, "")
    .replace(/[‐-―−]/g, "-")
    .replace(/、/g, ",")
    .replace(/[！-～]/g, (sign) => sign.normalize("NFKC"));

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

function cardsIn(match: RegExpExecArray): Card[] | null {
  const { joker, count, picture, joined, ...parts }: Partial<Record<string, string>> =
    match.groups ?? {};
  if (joker) return [JOKER];
  if (count) return Array<Card>(Number(RANK_WORDS.get(count))).fill(JOKER);
  if (picture) return pictured(picture);
  if (joined) return pieces(joined.replace(JOINED, "$& ")).flatMap((piece) => piece.cards);
  if (isPlural(match[0].slice(match[0].lastIndexOf("-") + 1))) return null;
  const ranks = (parts.ranks ?? parts.listed ?? parts.second)?.match(/\w+/g) ?? [];
  const suit = SUIT_WORDS.get(parts.suit ?? parts.named ?? parts.first ?? "");
  return ranks.map((rank) => [RANK_WORDS.get(rank), suit].join("")).filter(isCard);
}

function pictured(sign: string): Card[] | null {
  if ("🃏🂿🃟".includes(sign)) return [JOKER];
  const place = (sign.codePointAt(0) ?? 0) - 0x1f0a0;
  const suit = SUITS[3 - Math.floor(place / 16)];
  // Unicode's block of cards has a card back, a knight after the jack, and a joker after the king.
  const column = place % 16;
  const isFace = suit && ![0, 12, 15].includes(column);
  return isFace ? [face(suit, column > 12 ? column - 1 : column)] : null;
}
