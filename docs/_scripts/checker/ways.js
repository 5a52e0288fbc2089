// What a player's unfinished cards are most likely meant to be.
// A way is the package's progress for the cards of a `box`, taken as one `kind` and `size`.

import { contractOf, contractProgress, meldProgress } from "shanghai-rules";

export function slotsOf(rules, round) {
  const { sets, runs } = contractOf(rules, round);
  const slots = (kind, sizes) => sizes.map((size) => ({ kind, size }));
  return [...slots("set", sets), ...slots("run", runs)];
}

export function waysToMeld(cards, rules) {
  const way = (kind) => ({ box: 0, kind, ...meldProgress(cards, rules, { kind }) });
  const ways = [way("set"), way("run")];
  const onCourse = ways.filter(({ violations }) => !violations.length);
  return onCourse.length ? onCourse : nearest(ways.map((each) => [each]));
}

/** Melds may be typed in any order, so each slot is tried for each box. */
export function waysToLayDown(given, slots, rules, round) {
  const tried = placings(given.length, slots).map((places) => {
    const groups = slots.map((_, at) => given[places.indexOf(at)]?.cards ?? []);
    const progress = contractProgress(groups, rules, round);
    return places.map((at, index) => ({ box: given[index].box, ...slots[at], ...progress[at] }));
  });
  return nearest(tried) ?? [];
}

// Each choice of a slot for each of `count` groups. Of slots that are alike, the first will do.
function placings(count, slots, taken = []) {
  if (taken.length === count) return [taken];
  const free = [...slots.keys()].filter((at) => !taken.includes(at));
  const alike = (one, other) => one.kind === other.kind && one.size === other.size;
  return free
    .filter((at) => at === free.find((first) => alike(slots[first], slots[at])))
    .flatMap((at) => placings(count, slots, [...taken, at]));
}

function nearest(choices) {
  const by = (cost) => (one, other) => total(one, cost) - total(other, cost);
  const faults = by((way) => way.violations.length);
  const hopeless = by((way) => way.needed === null);
  const needed = by((way) => way.needed ?? 0);
  return choices.sort((...pair) => faults(...pair) || hopeless(...pair) || needed(...pair))[0];
}

const total = (ways, cost) => ways.reduce((sum, way) => sum + cost(way), 0);
