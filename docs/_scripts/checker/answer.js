// A question, put to the package. Each `box` in the answer is the index of the box it is about.

import {
  ShanghaiError,
  contractOf,
  parseCards,
  validateContract,
  validateLayOff,
  validateMeld,
} from "shanghai-rules";
import { LAY_OFF, ONE_MELD } from "./address.js";
import { courseToMeld, coursesToLayDown, isOnCourse } from "./ways.js";

/** Whatever can be told of the boxes' texts. Without `rules`, that is only the cards in them. */
export function answer(texts, check, rules) {
  const found = { groups: texts.map(() => []), errors: [] };
  function attempt(step, box) {
    try {
      step();
    } catch (error) {
      if (!(error instanceof ShanghaiError)) throw error;
      found.errors.push({ box, message: error.message });
    }
  }
  texts.forEach((text, box) => {
    attempt(() => (found.groups[box] = parseCards(text)), box);
  });
  if (rules && !found.errors.length) {
    const judge = { [ONE_MELD]: oneMeld, [LAY_OFF]: layOff }[check] ?? layDown;
    attempt(() => (found.verdict = judge(found.groups, rules, check)));
  }
  return found;
}

function oneMeld([cards], rules) {
  if (!cards.length) return null;
  const { ok, readings, violations } = validateMeld(cards, rules);
  if (ok) return { ok, readings: readings.map((meld) => [meld]) };
  return refused({ ...violations[0], box: 0 }, [courseToMeld(cards, rules)]);
}

function layOff([meld, added], rules) {
  if (!meld.length || !added.length) return null;
  const verdicts = onEachReading(meld, rules, (laid) =>
    validateLayOff(added.join(" "), laid, rules),
  );
  const readings = verdicts.flatMap((verdict) => verdict.readings.map((each) => [each]));
  if (readings.length) return { ok: true, readings, depends: verdicts.some(({ ok }) => !ok) };
  const [fault] = verdicts[0].violations;
  return refused({ ...fault, box: fault.code === "lay-off.fit" ? 1 : undefined }, [{ ways: [] }]);
}

// The package refuses cards that could be several melds, and the form has no way to name one.
function onEachReading(cards, rules, judge) {
  try {
    return [judge(cards)];
  } catch (error) {
    const { readings } = validateMeld(cards, rules);
    if (readings.length < 2) throw error;
    const asWritten = readings.filter((meld) => String(meld.cards) === String(cards));
    return (asWritten.length ? asWritten : readings).map(judge);
  }
}

function layDown(groups, rules, round) {
  const { choices } = contractOf(rules, round);
  const given = groups.map((cards, box) => ({ cards, box })).filter(({ cards }) => cards.length);
  if (!given.length) return null;
  const melds = given.map(({ cards }) => cards);
  const { ok, readings, violations, moved = [] } = validateContract(melds, rules, round);
  if (ok) {
    const courses = choices.length > 1 ? coursesToLayDown(given, rules, round) : [];
    const complete = courses.filter(({ needed }) => needed === 0).map(shown);
    return { ok, readings, moved: moved.map((group) => given[group].box), courses: complete };
  }
  // The package numbers the groups that it was given; the page also counts its empty boxes.
  const fault = { ...violations[0], box: given[violations[0].params.group]?.box };
  return refused(fault, coursesToLayDown(given, rules, round));
}

function refused(fault, courses) {
  const [{ ways, lacksAMeld }] = courses;
  // Where cards are lacking and more wouldn't help, tell of the rule that is in their way.
  const lacking = fault.code === "meld.size" || (fault.code === "contract.shape" && lacksAMeld);
  const own = ways.filter(({ box }) => box === fault.box);
  return {
    ok: false,
    readings: [],
    fault: (lacking && obstacle([...own, ...ways])) || fault,
    onCourse: courses.some(isOnCourse),
    courses: courses.map(shown),
  };
}

function shown(course) {
  // Cards that break a rule are worth adding to only if one card puts them right.
  const helps = (way) => way.fits.length && (way.needed === 1 || !way.violations.length);
  return { ...course, onCourse: isOnCourse(course), needs: course.ways.filter(helps) };
}

function obstacle(ways) {
  const way = ways.find(({ violations }) => violations.length);
  return way && { ...way.violations[0], box: way.box };
}
