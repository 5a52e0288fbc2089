// One player's score for a round.

import { isCard, JOKER, rankOf, SUITS, symbol } from "./cards/card.js";
import { asCardsOrRanks } from "./cards/ranks.js";
import { asCards, type CardsLike } from "./cards/reading.js";
import { flag, keywords, whole } from "./checks.js";
import { ShanghaiError, UnsettledError } from "./errors.js";
import * as say from "./generated/sentences.js";
import type { Card, Rank, TableRules } from "./generated/types.js";
import { asMelded, type Melded, type MeldedLike } from "./melded.js";
import { copiesInPack } from "./melds/pack.js";
import { tooManyCopies } from "./melds/refusals.js";
import { checked, type Checked } from "./rules/checked.js";
import { checkUnscoredLowAces, lowAceGain, worth, type LowAces, type Scored } from "./values.js";

/** What a player did in a round, beside the cards that they still hold. */
export interface Played {
  /** What they put on the table: loose cards, melds, or both. */
  readonly melded?: MeldedLike;
  /** How many of the melded aces began a run, or which. The cards may settle it, if it is unsaid. */
  readonly lowAces?: number | CardsLike | null;
  /** Whether they laid down. It may be left unsaid if the cards settle it. */
  readonly down?: boolean | null;
  /** Whether they made a perfect cut. */
  readonly perfectCut?: boolean;
  /** Whether they laid down and went out in one turn. */
  readonly oneTurn?: boolean;
  /** Whether they melded no wild card. */
  readonly clean?: boolean;
}

interface Facts extends Required<Omit<Played, "melded" | "lowAces">> {
  readonly hand: Scored;
  readonly melded: Melded;
  readonly lowAces: LowAces;
}

/**
 * One player's score for a round. What these rules don't score is ignored. It throws if facts that
 * affect the score contradict each other, or if such a fact is neither given nor settled by the
 * cards.
 *
 * A rank alone will do for a loose card, unless its suits score differently. It doesn't settle
 * which aces are low.
 */
export function scoreHand(rules: TableRules, hand: CardsLike = [], played: Played = {}): number {
  const table = checked(rules);
  const facts = factsOf(hand, played, table);
  const bonus = (facts.perfectCut ? table.deal.perfect_cut_bonus : 0) + oneTurnBonus(facts, table);
  if (table.scoring.method === "melded") return meldedScore(facts, table) + bonus;
  checkUnscoredLowAces(facts.melded, facts.lowAces);
  return worth(facts.hand, table) - bonus;
}

function factsOf(held: CardsLike, played: Played, rules: Checked): Facts {
  const {
    melded: laid = [],
    lowAces = null,
    down = null,
    perfectCut = false,
    oneTurn = false,
    clean = false,
  } = keywords(played, ["melded", "lowAces", "down", "perfectCut", "oneTurn", "clean"]);
  const [hand, melded] = [asCardsOrRanks(held), asMelded(laid, rules)];
  checkCopies([...hand, ...melded.cards], rules);
  return {
    hand,
    melded,
    lowAces: asLowAces(lowAces),
    perfectCut: flag("perfectCut", perfectCut),
    oneTurn: flag("oneTurn", oneTurn),
    clean: flag("clean", clean),
    down: down === null ? null : flag("down", down),
  };
}

function asLowAces(given: unknown): LowAces {
  if (typeof given === "string" || Array.isArray(given)) return asCards(given);
  return given === null ? null : whole("lowAces", given);
}

const faceOf = (card: Card | Rank): Rank | "joker" =>
  card === JOKER ? "joker" : isCard(card) ? rankOf(card) : card;

function checkCopies(cards: Scored, rules: Checked): void {
  const copies = tooManyCopies(cards.filter(isCard), rules);
  if (copies) throw new ShanghaiError(copies.message);
  const [faces, limit] = [cards.map(faceOf), SUITS.length * copiesInPack("2C", rules)];
  for (const rank of new Set(faces)) {
    const held = faces.filter((each) => each === rank).length;
    if (rank !== "joker" && held > limit)
      throw new ShanghaiError(say.rankCopies(limit, rank, held));
  }
}

function oneTurnBonus({ hand, melded, down, oneTurn, clean }: Facts, { scoring }: Checked): number {
  if (!oneTurn) return 0;
  let bonus = scoring.one_turn_bonus;
  if (clean && scoring.one_turn_clean_bonus !== "none") {
    if (melded.cards.includes(JOKER)) throw new ShanghaiError(say.notClean);
    bonus = scoring.one_turn_clean_bonus;
  }
  const cards = hand.map((each) => (isCard(each) ? symbol(each) : each)).join(" ");
  if (bonus && cards) throw new ShanghaiError(say.stillHolds(cards));
  if (bonus && down === false) throw new ShanghaiError(say.neverLaidDown);
  return bonus;
}

function meldedScore(facts: Facts, rules: Checked): number {
  const { down_players_subtract } = rules.scoring;
  const { hand, melded } = facts;
  // A call of "Shanghai!" is the one way to meld without being down, and it lays no whole meld.
  const mustBeDown =
    melded.melds.length > 0 || (melded.loose.length > 0 && !rules.play.shanghai_calls);
  const down = facts.down ?? (mustBeDown || (melded.loose.length ? null : false));
  const held = down && !down_players_subtract ? 0 : worth(hand, rules);
  if (!down_players_subtract) {
    if (mustBeDown && !down) throw new ShanghaiError(say.meldedWhileUp);
    if (held && down === null) throw new UnsettledError("down", say.sayDown);
  }
  return worth(melded.cards, rules) - held + lowAceGain(melded, facts.lowAces, down, rules);
}
