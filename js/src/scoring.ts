// One player's score for a round.

import { isCard, JOKER, rankOf, SUITS, symbol } from "./cards/card.js";
import { asCardsOrRanks, type CardsLike } from "./cards/reading.js";
import { flag, keywords, within } from "./checks.js";
import { ShanghaiError } from "./errors.js";
import * as say from "./generated/sentences.js";
import type { Card, Rank, TableRules } from "./generated/types.js";
import { copiesIn, packOf } from "./melds/pack.js";
import { tooManyCopies } from "./melds/refusals.js";
import { checked, type Checked } from "./rules/checked.js";

/** What a player did in a round, beside the cards that they still hold. */
export interface Played {
  /** The cards that they put on the table. */
  readonly melded?: CardsLike;
  /** How many of the melded aces began a run. */
  readonly lowAces?: number;
  /** Whether they laid down. Left unsaid, it follows from `melded` unless there are calls. */
  readonly down?: boolean | null;
  /** Whether they made a perfect cut. */
  readonly perfectCut?: boolean;
  /** Whether they laid down and went out in one turn. */
  readonly oneTurn?: boolean;
  /** Whether they melded no wild card. */
  readonly clean?: boolean;
}

type Scored = readonly (Card | Rank)[];
type Facts = Required<Omit<Played, "melded">> & { readonly hand: Scored; readonly melded: Scored };

/**
 * One player's score for a round. What these rules don't score is ignored, and scored facts that
 * can't both hold are an error. Suits don't count, so ranks alone will do.
 */
export function scoreHand(rules: TableRules, hand: CardsLike = [], played: Played = {}): number {
  const table = checked(rules);
  const facts = factsOf(hand, played, table);
  const bonus = (facts.perfectCut ? table.deal.perfect_cut_bonus : 0) + oneTurnBonus(facts, table);
  return table.scoring.method === "penalty"
    ? worth(facts.hand, table) - bonus
    : meldedScore(facts, table) + bonus;
}

function factsOf(held: CardsLike, played: Played, rules: Checked): Facts {
  const {
    melded: laid = [],
    lowAces = 0,
    down = null,
    perfectCut = false,
    oneTurn = false,
    clean = false,
  } = keywords(played, ["melded", "lowAces", "down", "perfectCut", "oneTurn", "clean"]);
  const [hand, melded] = [asCardsOrRanks(held), asCardsOrRanks(laid)];
  checkCopies([...hand, ...melded], rules);
  const aces = melded.filter((card) => faceOf(card) === "A").length;
  return {
    hand,
    melded,
    lowAces: within("lowAces", lowAces, 0, aces),
    perfectCut: flag("perfectCut", perfectCut),
    oneTurn: flag("oneTurn", oneTurn),
    clean: flag("clean", clean),
    down: down === null ? null : flag("down", down),
  };
}

const faceOf = (card: Card | Rank): Rank | "joker" =>
  card === JOKER ? "joker" : isCard(card) ? rankOf(card) : card;

function checkCopies(cards: Scored, rules: Checked): void {
  const copies = tooManyCopies(cards.filter(isCard), rules);
  if (copies) throw new ShanghaiError(copies.message);
  const [faces, limit] = [cards.map(faceOf), SUITS.length * copiesIn(packOf(rules), "2C")];
  for (const rank of new Set(faces)) {
    const held = faces.filter((each) => each === rank).length;
    if (rank !== "joker" && held > limit)
      throw new ShanghaiError(say.rankCopies({ limit, rank, held }));
  }
}

const worth = (cards: Scored, { scoring }: Checked): number =>
  cards.reduce((sum, card) => sum + scoring.values[faceOf(card)], 0);

function oneTurnBonus({ hand, melded, down, oneTurn, clean }: Facts, { scoring }: Checked): number {
  if (!oneTurn) return 0;
  let bonus = scoring.one_turn_bonus;
  if (clean && scoring.one_turn_clean_bonus !== "none") {
    if (melded.includes(JOKER)) throw new ShanghaiError(say.notClean());
    bonus = scoring.one_turn_clean_bonus;
  }
  const cards = hand.map((each) => (isCard(each) ? symbol(each) : each)).join(" ");
  if (bonus && cards) throw new ShanghaiError(say.stillHolds({ cards }));
  if (bonus && down === false) throw new ShanghaiError(say.neverLaidDown());
  return bonus;
}

function meldedScore({ hand, melded, lowAces, down }: Facts, rules: Checked): number {
  const { values, low_ace, down_players_subtract } = rules.scoring;
  const gained = worth(melded, rules) + lowAces * ((low_ace ?? values.A) - values.A);
  if (down_players_subtract) return gained - worth(hand, rules);
  // A call of "Shanghai!" is the one way to meld without being down.
  const mustBeDown = melded.length > 0 && !rules.play.shanghai_calls;
  if (mustBeDown && down === false) throw new ShanghaiError(say.meldedWhileUp());
  return (down ?? mustBeDown) ? gained : gained - worth(hand, rules);
}
