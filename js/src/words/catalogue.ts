// A language's entries, and filling in their blanks with a table's own words.

import { wrongType } from "../checks.js";
import { ShanghaiError } from "../errors.js";
import { isObject } from "../frozen.js";
import { EN } from "../generated/en.js";
import * as say from "../generated/sentences.js";
import type { Kind } from "../generated/types.js";
import { lastOf } from "../lists.js";
import { wildWord } from "../melds/wilds.js";
import type { Checked } from "../rules/checked.js";
import { a, filled, isCry, listed, plural, quoted } from "../wording.js";

type Entries = Readonly<Record<string, string>>;

/** `"en"`, the Spanish entries `ES`, or your own. Entries that yours lack are in English. */
export type Language = "en" | Entries;

/** A player's name, which is never capitalised, even at the start of a sentence. */
export interface Name {
  readonly name: string;
}

export type Blanks = Readonly<Record<string, unknown>>;

function entriesOf(language: unknown): Blanks {
  if (isObject(language)) return language;
  if (typeof language !== "string") throw wrongType("language", '"en" or entries', language);
  if (/^en([-_]|$)/i.test(language)) return EN;
  const wanted = '"en", your own entries, or the Spanish ones that this package exports as ES';
  throw new ShanghaiError(say.mustBe("language", wanted, quoted(language)));
}

const keyOf = (word: string): string => `word.${word.toLowerCase().replaceAll(" ", "-")}`;

/** One language, as one table speaks it. */
export class Catalogue {
  readonly words: Record<string, string>;
  private readonly entries: Blanks;

  constructor(language: Language, rules: Checked) {
    this.entries = entriesOf(language);
    const { set, run, buy, round, lay_off } = rules.words;
    const wild = wildWord(rules);
    this.words = { lay_off: this.entry(keyOf(lay_off)) ?? lay_off };
    for (const [name, word] of Object.entries({ set, run, buy, round, wild, meld: "meld" })) {
      [this.words[name], this.words[`${name}s`], this.words[`a_${name}`]] = this.forms(word);
    }
  }

  entry(key: string): string | undefined {
    const entry = this.entries[key] ?? EN[key];
    if (entry === undefined || typeof entry === "string") return entry;
    throw wrongType(`The entry ${key}`, "text", entry);
  }

  /**
   * A word's forms, as in "set", "sets" and "a set". A word that the language lacks gets English
   * forms.
   */
  private forms(word: string): [string, string, string] {
    if (isCry(word)) {
      const cry = (key: string): string => this.filled(key, { words: word });
      return [cry("cry"), cry("cry.plural"), cry("cry.a")];
    }
    const key = keyOf(word);
    const one = this.entry(key) ?? word;
    return [one, this.entry(`${key}.plural`) ?? plural(one), this.entry(`${key}.a`) ?? a(one)];
  }

  private filled(key: string, blanks: Blanks): string {
    return filled(this.entry(key) ?? key, (name, blank) => {
      if (Object.hasOwn(blanks, name)) return blanks[name];
      const names = Object.keys(blanks).map((each) => `{${each}}`);
      throw new ShanghaiError(say.noSuchBlank(key, quoted(blank), listed(names, "or")));
    });
  }

  say(key: string, blanks: Blanks = {}): string {
    return this.filled(key, { ...this.words, ...blanks });
  }

  /** The blanks for a kind of meld, which say "meld" if the kind is null. */
  kind(kind: Kind | null): Blanks {
    const name = kind ?? "meld";
    return {
      kind: this.words[name],
      a_kind: this.words[`a_${name}`],
      kinds: this.words[`${name}s`],
    };
  }

  joined(items: readonly (string | Name)[], joiner = "and"): string | Name {
    const last = lastOf(items) ?? "";
    const rest = items.slice(0, -1).map((item) => (typeof item === "string" ? item : item.name));
    return rest.length ? this.say(joiner, { first: rest.join(", "), last }) : last;
  }
}
