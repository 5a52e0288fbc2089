// Small tools for lists.

/** The first of the items with the lowest score. */
export function best<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(Math.min(...scores))];
}

export const lastOf = <T>(items: readonly T[]): T | undefined => items[items.length - 1];

export const replaced = <T>(items: readonly T[], at: number, item: T): T[] =>
  items.map((each, index) => (index === at ? item : each));

export const copiesOf = <T>(item: T, items: readonly T[]): number =>
  items.filter((each) => each === item).length;

/** Every copy of each item that is there more than once. */
export const repeated = <T>(items: readonly T[]): T[] =>
  items.filter((item) => copiesOf(item, items) > 1);

/** The items that are left after removing one copy for each of `others`. */
export function without<T>(items: readonly T[], others: readonly unknown[]): T[] {
  const left = [...items];
  for (const other of others) {
    const at = left.indexOf(other as T);
    if (at >= 0) left.splice(at, 1);
  }
  return left;
}

/** Every way to take one item from each list. */
export const product = <T>(lists: readonly (readonly T[])[]): T[][] =>
  lists.reduce<T[][]>(
    (ways, items) => ways.flatMap((way) => items.map((item) => [...way, item])),
    [[]],
  );
