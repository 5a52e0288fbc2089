export const isObject = (value: unknown): value is Readonly<Record<string, unknown>> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const partsOf = (value: unknown): unknown[] =>
  typeof value === "object" && value !== null ? Object.values(value) : [];

/** The same value, which can then not be changed at any depth. */
export function frozen<T>(value: T): T {
  partsOf(value).forEach(frozen);
  return Object.freeze(value);
}

export const isFrozen = (value: unknown): boolean =>
  Object.isFrozen(value) && partsOf(value).every(isFrozen);
