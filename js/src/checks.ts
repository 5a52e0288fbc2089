// Checks on the arguments of public functions, for callers that have no type checker.

import { ShanghaiError } from "./errors.js";
import { isObject } from "./frozen.js";
import * as say from "./generated/sentences.js";
import { grouped, listed, quoted } from "./wording.js";

export function wrongType(name: string, wanted: string, value: unknown): TypeError {
  const isPlain = value === null || typeof value === "number";
  const found = isPlain ? String(value) : Array.isArray(value) ? "array" : typeof value;
  return new TypeError(say.mustBe(name, wanted, found));
}

export function whole(name: string, value: unknown): number {
  if (typeof value !== "number" || !Number.isInteger(value)) {
    throw wrongType(name, "a whole number", value);
  }
  if (!Number.isSafeInteger(value)) throw new ShanghaiError(say.farTooLarge(name));
  return value;
}

export function flag(name: string, value: unknown): boolean {
  if (typeof value !== "boolean") throw wrongType(name, "true or false", value);
  return value;
}

export function within(name: string, value: unknown, low: number, high: number): number {
  const number = whole(name, value);
  if (low <= number && number <= high) return number;
  throw new ShanghaiError(say.outOfRange(name, grouped(low), grouped(high), number));
}

export function member<T extends string>(
  name: string,
  value: unknown,
  choices: readonly T[],
  Fault: new (message: string) => Error = ShanghaiError,
): T {
  if (typeof value !== "string") throw wrongType(name, "text", value);
  if (choices.includes(value as T)) return value as T;
  const wanted = listed(choices.map(quoted), "or");
  throw new Fault(say.mustBe(name, wanted, quoted(value)));
}

export function several(name: string, values: unknown, most: number): readonly unknown[] {
  if (!Array.isArray(values)) throw wrongType(name, "an array", values);
  if (values.length <= most) return Array.from(values); // a hole becomes undefined, and is refused
  throw new ShanghaiError(say.tooManyItems(name, grouped(most)));
}

/** Checks the keys of an options object, so that a misspelt keyword isn't silently ignored. */
export function keywords<T extends object>(given: T, known: readonly (keyof T & string)[]): T {
  if (!isObject(given)) throw wrongType("The keywords", "an object", given);
  for (const key of Object.keys(given)) member("A keyword", key, known, TypeError);
  return given;
}
