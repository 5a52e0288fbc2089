// The rules as they stand in one round.

import { whole, within } from "../checks.js";
import { ShanghaiError } from "../errors.js";
import { frozen } from "../frozen.js";
import * as say from "../generated/sentences.js";
import type { Kind, TableRules } from "../generated/types.js";
import { counted, noun, plural } from "../wording.js";
import { checked, type Checked } from "./checked.js";

/** One meld that a contract asks for. A pure meld is laid with no wild card, and no card twice. */
export interface Slot {
  readonly kind: Kind;
  readonly size: number;
  readonly pure: boolean;
}

/** The slots of a choice that are alike. */
export interface Part extends Slot {
  readonly count: number;
}

/** The melds of one lay-down. */
export interface Choice {
  /** The sets and then the runs, shortest first, with a pure meld after the others of its size. */
  readonly slots: readonly Slot[];
  /** The sizes of the sets, and of the runs, in the order of the slots. */
  readonly sets: readonly number[];
  readonly runs: readonly number[];
  /** The melds in the table's own words. */
  readonly text: string;
}

/** What a round asks for. A contract with just one choice has that choice's fields too. */
export interface Contract extends Partial<Choice> {
  readonly choices: readonly Choice[];
  readonly text: string;
}

/** The parts of each choice of a round's contract. */
export function partsOf(rules: Checked, round: number): Part[][] {
  const written = rules.contracts[whole("round", round) - 1];
  if (written === undefined) {
    const rounds = counted(rules.contracts.length, "round");
    throw new ShanghaiError(say.noSuchRound(round, rules.name, rounds));
  }
  return written.split(" or ").map((choice) =>
    choice.split(", ").map((part) => ({
      count: parseInt(part),
      kind: part.includes("set") ? "set" : "run",
      size: Number(part.split(" ").pop()),
      pure: part.includes("pure"),
    })),
  );
}

// Reading a contract takes longer than judging a lay-down, so each is read once.
const contracts = new WeakMap<Checked, Contract[]>();

/** What a round, counted from 1, asks for. */
export function contractOf(rules: TableRules, round: number): Contract {
  const table = checked(rules);
  const known = contracts.get(table) ?? [];
  contracts.set(table, known);
  return (known[whole("round", round)] ??= frozen(readContract(table, round)));
}

function readContract(table: Checked, round: number): Contract {
  const choices = partsOf(table, round).map((parts) => choiceFrom(parts, table));
  const text = choices.map((choice) => choice.text).join(" or ");
  return choices.length === 1 ? { ...choices[0], text, choices } : { text, choices };
}

function choiceFrom(parts: Part[], { words }: Checked): Choice {
  const slots = parts.flatMap(({ count, ...slot }) => Array<Slot>(count).fill(slot));
  const sizes = (wanted: Kind): number[] =>
    slots.filter(({ kind }) => kind === wanted).map(({ size }) => size);
  const texts = parts.map(({ count, kind, size, pure }) => {
    const melds = (count === 1 ? noun : plural)(words[kind]);
    return `${count} ${pure ? "pure " : ""}${melds} of ${size}`;
  });
  return { slots, sets: sizes("set"), runs: sizes("run"), text: texts.join(", ") };
}

/** The choice that a caller names, which may be left unnamed where there is only one. */
export function choiceOf(rules: Checked, round: number, named: unknown = null): Choice {
  const { choices, text } = contractOf(rules, round);
  const last = choices.length - 1;
  const choice = named === null && last ? null : choices[within("choice", named ?? 0, 0, last)];
  if (choice) return choice;
  throw new ShanghaiError(say.whichChoice(text, last));
}

/** Whether the melds of this round's lay-down may be no longer than the contract states. */
export function hasExactSizes(rules: Checked, round: number): boolean {
  const lastCard = rules.ending.last_card;
  const inRound = typeof lastCard === "string" ? lastCard : lastCard[round - 1];
  return rules.lay_down.exact_size && inRound !== "all-at-once";
}
