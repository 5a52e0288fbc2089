// What cards are worth, and what an ace gains or loses for being low.

import { facesOfRank, isCard, JOKER, rankOf, shown, type Natural } from "./cards/card.js";
import { within } from "./checks.js";
import { CardError, ShanghaiError, UnsettledError } from "./errors.js";
import * as say from "./generated/sentences.js";
import type { Card, Cards, Meld, Rank } from "./generated/types.js";
import { without } from "./lists.js";
import type { Melded } from "./melded.js";
import { outlineOf } from "./melds/first.js";
import { settledGain, unsettled } from "./melds/low-aces.js";
import { canBeNaturalInRun, naturalsOf } from "./melds/wilds.js";
import type { Checked } from "./rules/checked.js";

/** Cards, of which some may be given as just their ranks. */
export type Scored = readonly (Card | Rank)[];

/** How many of the melded aces began a run, or which, or null if that is unsaid. */
export type LowAces = number | Cards | null;

const total = (numbers: readonly number[]): number => numbers.reduce((sum, each) => sum + each, 0);

const needsSuit = (rank: Rank): CardError => new CardError(say.saySuit(rank));

function valueOf(card: Card | Rank, rules: Checked): number {
  const { values } = rules.scoring;
  if (card === JOKER) return values.joker;
  if (isCard(card)) return values[card] ?? values[rankOf(card)];
  const [value = 0, other] = new Set(facesOfRank(card).map((each) => valueOf(each, rules)));
  if (other === undefined) return value;
  throw needsSuit(card);
}

export const worth = (cards: Scored, rules: Checked): number =>
  total(cards.map((card) => valueOf(card, rules)));

const acesIn = (cards: Scored): Scored => cards.filter((card) => card.startsWith("A"));

export function checkUnscoredLowAces(melded: Melded, lowAces: LowAces): void {
  if (typeof lowAces === "number") within("lowAces", lowAces, 0, acesIn(melded.cards).length);
}

/** The ace that begins a run and is natural there, if there is one. */
function lowAceOf(meld: Meld, rules: Checked): Cards {
  const outline = outlineOf(meld);
  if ("rank" in outline || outline.low !== 1) return [];
  return meld.cards.slice(0, 1).filter((card) => card === naturalsOf(outline, rules)[0]);
}

/** What the low aces among the melded cards add to their values. */
export function lowAceGain(
  melded: Melded,
  lowAces: LowAces,
  down: boolean | null,
  rules: Checked,
): number {
  const [{ melds, loose }, { ace }, { values, low_ace }] = [melded, rules.melds, rules.scoring];
  const aces = facesOfRank("A");
  const facesFor = (card: Card | Rank) => aces.filter((each) => each.startsWith(card));
  // An ace that is singled out keeps its own value.
  const gainOf = (card: Card | Rank): number =>
    facesFor(card).every((each) => each in values) ? 0 : (low_ace ?? values.A) - values.A;
  if (!gainOf("A")) {
    checkUnscoredLowAces(melded, lowAces);
    return 0;
  }
  const canBeLow = (card: Natural): boolean => ace !== "high" && canBeNaturalInRun(card, rules);
  if (loose.includes("A") && aces.some(canBeLow) && !aces.every(canBeLow)) throw needsSuit("A");
  const inMelds = melds.flatMap((meld) => lowAceOf(meld, rules));
  const inDoubt = loose.filter((card) => facesFor(card).some(canBeLow));
  const gainOfAll = (cards: Scored): number => total(cards.map(gainOf));

  if (typeof lowAces === "number") {
    const most = inMelds.length + inDoubt.length;
    const low = within("lowAces", lowAces, inMelds.length, most) - inMelds.length;
    const byGain = [...inDoubt].sort((one, other) => gainOf(one) - gainOf(other));
    const least = gainOfAll(byGain.slice(0, low));
    if (least === gainOfAll(byGain.reverse().slice(0, low))) return gainOfAll(inMelds) + least;
    throw new UnsettledError("lowAces", say.sayMelds);
  }
  if (lowAces) {
    const strays = [...without(inMelds, lowAces), ...without(lowAces, [...inMelds, ...inDoubt])];
    if (!strays.length) return gainOfAll(lowAces);
    throw new ShanghaiError(say.notTheLowAces(shown(lowAces)));
  }
  if (!inDoubt.some(gainOf)) return gainOfAll(inMelds);
  const canSettle = !melds.length && down && ace !== "around" && loose.every(isCard);
  if (canSettle) return settledGain(loose, gainOf, rules);
  throw unsettled();
}
