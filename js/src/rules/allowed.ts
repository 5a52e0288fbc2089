// The tests from which each option's allowed values are built.

import { isObject } from "../frozen.js";

type Test = (value: unknown, rounds: number) => boolean;

/** For each key, the options under it, or its test and perhaps its value when it is left out. */
export interface Options {
  readonly [key: string]: Options | [Test, unknown?];
}

export const flag: Test = (value) => typeof value === "boolean";

export const text: Test = (value) => typeof value === "string" && value !== "";

export const oneOf =
  (...choices: unknown[]): Test =>
  (value) =>
    choices.includes(value);

export const whole =
  (low: number, high: number): Test =>
  (value) =>
    Number.isInteger(value) && low <= Number(value) && Number(value) <= high;

export const either =
  (...tests: Test[]): Test =>
  (value, rounds) =>
    tests.some((test) => test(value, rounds));

export const listOf =
  (pattern: RegExp): Test =>
  (value) =>
    Array.isArray(value) && value.length > 0 && value.every((each) => pattern.test(String(each)));

export const byRound =
  (test: Test): Test =>
  (value, rounds) =>
    Array.isArray(value)
      ? value.length === rounds && value.every((each) => test(each, rounds))
      : test(value, rounds);

export const byPlayers =
  (test: Test): Test =>
  (value, rounds) =>
    isObject(value) &&
    Object.keys(value).length > 0 &&
    Object.entries(value).every(([most, count]) => /^\d+$/.test(most) && test(count, rounds));

export const forEach =
  (keys: string[], test: Test): Test =>
  (value, rounds) =>
    isObject(value) &&
    Object.keys(value).length === keys.length &&
    keys.every((key) => test(value[key], rounds));
