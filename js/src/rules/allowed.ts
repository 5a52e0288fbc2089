// The tests from which each option's allowed values are built.

import { isObject } from "../frozen.js";

type Test = (value: unknown) => boolean;

/** For each key, the options under it, or its test and perhaps its value when it is left out. */
export interface Options {
  readonly [key: string]: Options | [(value: unknown, rounds: number) => boolean, unknown?];
}

export const flag: Test = (value) => typeof value === "boolean";

export const text: Test = (value) => typeof value === "string" && value !== "";

/** Any of the choices, each of which is a value or a test. */
export const oneOf =
  (...choices: (Test | string | null)[]): Test =>
  (value) =>
    choices.some((each) => (typeof each === "function" ? each(value) : each === value));

export const whole =
  (low: number, high: number): Test =>
  (value) =>
    Number.isInteger(value) && low <= (value as number) && (value as number) <= high;

/** A list of texts that match, from `fewest` to `most` of them. */
export const someOf =
  (pattern: RegExp, most: number, fewest = 0): Test =>
  (value) =>
    Array.isArray(value) &&
    whole(fewest, most)(value.length) &&
    value.every((each) => typeof each === "string" && pattern.test(each));

export const byRound =
  (test: Test) =>
  (value: unknown, rounds: number): boolean =>
    Array.isArray(value) ? value.length === rounds && value.every(test) : test(value);

/** A table that isn't empty. It has all of the `keys`, and perhaps further keys that match. */
export const forEach =
  (keys: string[], test: Test, further?: RegExp): Test =>
  (value) =>
    isObject(value) &&
    Object.keys(value).length > 0 &&
    [...keys, ...Object.keys(value)].every(
      (key) => (keys.includes(key) || further?.test(key)) && test(value[key]),
    );
