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

// `text` is the JSON of rules that aren't frozen, kept to notice if the caller changes them.
const seen = new WeakMap<object, { rules: Checked; text: string | null }>();

export function checked(given: TableRules): Checked {
  const known = seen.get(given);
  if (known && (known.text === null || known.text === JSON.stringify(given))) return known.rules;
  if (!isObject(given)) throw wrongType("rules", "an object, such as MAY_I", given);
  const text = JSON.stringify(given);
  const { format = 1, ...copy } = JSON.parse(text) as Record<string, unknown>;
  if (format !== 1) throw unknownValue("format", format);
  const rounds = Array.isArray(copy.contracts) ? copy.contracts.length : 0;
  const rules = filledIn(copy, OPTIONS, "", rounds) as Checked;
  seen.set(given, { rules, text: isFrozen(given) ? null : text });
  seen.set(rules, { rules, text: null });
  return rules;
}

function filledIn(given: unknown, options: Options, path: string, rounds: number): object {
  if (!isObject(given)) throw unknownValue(path.slice(0, -1), given);
  const stray = Object.keys(given).find((key) => !Object.hasOwn(options, key));
  if (stray !== undefined) throw notKnown(`the key ${quoted(path + stray)}`);
  return Object.fromEntries(
    Object.entries(options).map(([key, option]) => {
      if (!Array.isArray(option))
        return [key, filledIn(given[key], option, `${path}${key}.`, rounds)];
      const [test, absent] = option;
      const value = key in given ? given[key] : absent;
      if (!test(value, rounds)) throw unknownValue(path + key, value);
      return [key, value];
    }),
  );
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
