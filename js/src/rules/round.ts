// The rules as they stand in one round.

import { whole } from "../checks.js";
import { ShanghaiError } from "../errors.js";
import * as say from "../generated/sentences.js";
import type { Kind, TableRules } from "../generated/types.js";
import { counted, said } from "../wording.js";
import { checked, type Checked } from "./checked.js";

/** The melds of a lay-down: the sizes of its sets and of its runs, shortest first. */
export interface Contract {
  readonly sets: readonly number[];
  readonly runs: readonly number[];
  /** The contract in the table's own words. */
  readonly text: string;
}

/** The melds of one kind and size in a contract. */
export interface Part {
  readonly count: number;
  readonly kind: Kind;
  readonly size: number;
}

export function partsOf(rules: Checked, round: number): Part[] {
  const written = rules.contracts[whole("round", round) - 1];
  if (written === undefined) {
    const rounds = counted(rules.contracts.length, "round");
    throw new ShanghaiError(said(say.noSuchRound, { round, rules: rules.name, rounds }));
  }
  return written.split(", ").map((part) => ({
    count: parseInt(part),
    kind: part.includes("set") ? "set" : "run",
    size: Number(part.split(" ").at(-1)),
  }));
}

/** What a round, counted from 1, asks for. */
export function contractOf(rules: TableRules, round: number): Contract {
  const table = checked(rules);
  const parts = partsOf(table, round);
  const sizes = (wanted: Kind): number[] =>
    parts.flatMap(({ count, kind, size }) => Array<number>(kind === wanted ? count : 0).fill(size));
  const words = parts.map(
    ({ count, kind, size }) => `${counted(count, table.words[kind])} of ${size}`,
  );
  return { sets: sizes("set"), runs: sizes("run"), text: words.join(", ") };
}

/** Whether the melds of this round's lay-down may be no longer than the contract states. */
export function hasExactSizes(rules: Checked, round: number): boolean {
  const lastCard = rules.ending.last_card;
  const inRound = typeof lastCard === "string" ? lastCard : lastCard[round - 1];
  return rules.lay_down.exact_size && inRound !== "all-at-once";
}
