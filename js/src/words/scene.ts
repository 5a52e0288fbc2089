// What a sentence can name: the players, the cards, and the melds on the table.

import { isCard, JOKER, symbol } from "../cards/card.js";
import type { Card, Cards, End, Meld, State, View } from "../generated/types.js";
import { shownFirst } from "../melds/first.js";
import { standsFor } from "../melds/meld.js";
import { wantedOf } from "../melds/wilds.js";
import type { Checked } from "../rules/checked.js";
import { partsOf, type Part } from "../rules/round.js";
import { oneLine } from "../wording.js";
import { Catalogue, type Blanks, type Language, type Name } from "./catalogue.js";

/** A name for each seat. A seat that has none is called by its number. */
export type Names = readonly string[] | Readonly<Record<number, string>>;

export class Scene extends Catalogue {
  constructor(
    language: Language,
    readonly rules: Checked,
    readonly game: View | State | null,
    private readonly names: Names,
    readonly you: number | null,
  ) {
    super(language, rules);
  }

  name(seat: number): Name | string {
    const name = oneLine(this.names[seat] ?? "");
    return name ? { name } : this.say("seat", { seat });
  }

  /** An entry about a player. If that is the reader, the entry that ends in ".you" is used. */
  by(key: string, seat: number, blanks: Blanks = {}): string {
    return this.say(seat === this.you ? `${key}.you` : key, { player: this.name(seat), ...blanks });
  }

  /** One card in a sentence: "the 7♥", or "a card" if it is hidden. */
  card(card: Card | null): string {
    if (card === null) return this.say("card.hidden");
    return card === JOKER ? this.say("card.joker") : this.say("card", { card: symbol(card) });
  }

  /** Cards that are wanted, in words. */
  anyOf(cards: Cards, joiner: string): Name | string {
    const named = wantedOf(cards, this.rules, this.words.a_wild ?? "", (card) =>
      card === JOKER ? this.say("word.joker.a") : this.card(card),
    );
    return this.joined(named, joiner);
  }

  row(cards: Cards): string {
    return cards.map((card) => (card === JOKER ? this.say("word.joker") : symbol(card))).join(" ");
  }

  /** A meld's cards, and what they stand for if they don't show it. */
  laid(meld: Meld): string {
    const cards = this.row(meld.cards);
    if (!meld.first || meld.first === shownFirst(meld) || !cards) return cards;
    const places = standsFor(meld).map((place) => (isCard(place) ? symbol(place) : place));
    return this.say("meld.as", { cards, places: places.join(" ") });
  }

  /** A meld of the table by its owner and its cards, or one end of it. */
  meld(target: number, end?: End | null): string {
    const laid = this.game?.table[target];
    const named = laid
      ? this.by("meld", laid.owner, {
          cards: this.laid(laid.meld),
          ...this.kind(laid.meld.kind),
        })
      : this.say("meld.unknown");
    return end ? this.say(`meld.${end}`, { target: named }) : named;
  }

  contract(round: number): string {
    return partsOf(this.rules, round)
      .map((parts) => parts.map((part) => this.part(part)).join(", "))
      .reduce((first, last) => this.say("contract.or", { first, last }));
  }

  private part({ count, kind, size, pure }: Part): string {
    const key = count === 1 ? "contract.one" : "contract.several";
    return this.say(pure ? `${key}.pure` : key, { count, size, ...this.kind(kind) });
  }
}
