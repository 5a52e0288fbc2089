// What a player's unfinished cards are most likely meant to be.
//
// A way is the package's progress for the cards of a `box`, taken as one `kind` and `size`.
// A course has the `ways` for all the boxes. For a lay-down it also has the cards `needed` in all,
// whether it `lacksAMeld`, and the text of its `choice` if the contract has several.

import { contractOf, contractProgress, meldProgress } from "shanghai-rules";

export const isOnCourse = ({ ways }) =>
  ways.length > 0 && ways.every(({ violations }) => !violations.length);

export function courseToMeld(cards, rules) {
  const way = (kind) => ({ box: 0, kind, ...meldProgress(cards, rules, { kind }) });
  const ways = [way("set"), way("run")];
  const onCourse = ways.filter(({ violations }) => !violations.length);
  return onCourse.length ? { ways: onCourse } : nearest(ways.map((each) => ({ ways: [each] })));
}

/** Every choice that the groups could still make, with the nearest first. Or else the nearest. */
export function coursesToLayDown(given, rules, round) {
  const { choices } = contractOf(rules, round);
  const courses = choices.flatMap(({ slots, text }, choice) => {
    const progressOf = (groups) => contractProgress(groups, rules, round, { choice });
    const course = courseFor(given, slots, progressOf);
    return course ? [{ ...course, choice: choices.length > 1 && text }] : [];
  });
  const open = courses.filter(isOnCourse).sort((one, other) => one.needed - other.needed);
  return open.length ? open : [nearest(courses) ?? { ways: [] }];
}

// Melds may be typed in any order, so each slot is tried for each box.
function courseFor(given, slots, progressOf) {
  const tried = placings(given.length, slots).map((places) => {
    const progress = progressOf(slots.map((_, at) => given[places.indexOf(at)]?.cards ?? []));
    return {
      ways: places.map((at, index) => ({ box: given[index].box, ...slots[at], ...progress[at] })),
      needed: total(progress, ({ needed }) => needed ?? 0),
      lacksAMeld: given.length < slots.length,
    };
  });
  return nearest(tried);
}

// Each way to give a slot to each of `count` groups. Of slots that are alike, the first will do.
function placings(count, slots, taken = []) {
  if (taken.length === count) return [taken];
  const free = [...slots.keys()].filter((at) => !taken.includes(at));
  const alike = (one, other) => ["kind", "size", "pure"].every((key) => one[key] === other[key]);
  return free
    .filter((at) => at === free.find((first) => alike(slots[first], slots[at])))
    .flatMap((at) => placings(count, slots, [...taken, at]));
}

function nearest(courses) {
  const by = (cost) => (one, other) => total(one.ways, cost) - total(other.ways, cost);
  const faults = by((way) => way.violations.length);
  const hopeless = by((way) => way.needed === null);
  const needed = by((way) => way.needed ?? 0);
  return courses.toSorted((...pair) => faults(...pair) || hopeless(...pair) || needed(...pair))[0];
}

const total = (items, cost) => items.reduce((sum, item) => sum + cost(item), 0);
