// Python has checked that rules can be played. This only checks that every key and value is known.

import { wrongType } from "../checks.js";
import { RulesError } from "../errors.js";
import { isFrozen, isObject } from "../frozen.js";
import { OPTIONS } from "../generated/options.js";
import type { TableRules } from "../generated/types.js";
import { quoted } from "../wording.js";
import type { Options } from "./allowed.js";

/** Rules that have every option, and that never change. */
export type Checked = { readonly [Key in keyof TableRules]: Required<TableRules[Key]> };

// Rules that aren't frozen are kept with their JSON, to notice if the caller changes them.
const seen = new WeakMap<object, [Checked, string?]>();

export function checked(given: TableRules): Checked {
  const [known, json] = seen.get(given) ?? [];
  if (known && (!json || json === JSON.stringify(given))) return known;
  if (!isObject(given)) throw wrongType("rules", "an object, such as MAY_I", given);
  const text = JSON.stringify(given);
  const { format = 1, ...copy } = JSON.parse(text) as Record<string, unknown>;
  if (format !== 1) throw unknownValue("format", format);
  const rounds = Array.isArray(copy.contracts) ? copy.contracts.length : 0;
  fillIn(copy, OPTIONS, "", rounds);
  const rules = copy as Checked;
  seen.set(given, isFrozen(given) ? [rules] : [rules, text]).set(rules, [rules]);
  return rules;
}

/** Checks the options of a copy, and gives it those that it leaves out. */
function fillIn(copy: unknown, options: Options, path: string, rounds: number): void {
  if (!isObject(copy)) throw unknownValue(path.slice(0, -1), copy);
  for (const key of Object.keys(copy)) {
    if (!Object.hasOwn(options, key)) throw notKnown(`the key ${quoted(path + key)}`);
  }
  const given: Record<string, unknown> = copy;
  for (const [key, option] of Object.entries(options)) {
    if (!Array.isArray(option)) fillIn(given[key], option, `${path}${key}.`, rounds);
    else {
      const [test, absent] = option;
      if (!(key in given)) given[key] = absent;
      if (!test(given[key], rounds)) throw unknownValue(path + key, given[key]);
    }
  }
}

function unknownValue(key: string, value: unknown): RulesError {
  if (value === undefined) return notKnown(`rules that lack ${key}`);
  return notKnown(
    `${key} = ${typeof value === "string" ? quoted(value) : JSON.stringify(value).slice(0, 80)}`,
  );
}

const notKnown = (what: string): RulesError =>
  new RulesError(
    `This version doesn't know ${what}. Give it what "shanghai-rules rules FILE --json" prints.`,
  );
