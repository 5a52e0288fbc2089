// A meld on the table may have outgrown the limits that bound it when it was laid.

import { ShanghaiError } from "../errors.js";
import * as say from "../generated/sentences.js";
import type { Cards, Code, Meld, Rank, Verdict } from "../generated/types.js";
import { without } from "../lists.js";
import type { Checked } from "../rules/checked.js";
import { firstOf, meldOf } from "./first.js";
import { fixed, KINDS, type Group } from "./meld.js";
import { facesOf, outlineFrom, type Span } from "./outline.js";
import { judge, refusalOf } from "./readings.js";
import { accepted, smallest } from "./refusals.js";
import { wildsInSet } from "./sets.js";

const LIMITS_ON_LAYING: readonly Code[] = ["meld.jokers", "run.wild-gap", "set.suits"];

/** The one meld on the table that a group means, or the rule that it breaks. */
export function meldMeant(group: Group, rules: Checked): Verdict<Meld> {
  const asWritten = (group.kind ? [group] : KINDS.map((kind) => fixed(kind, group.cards))).flatMap(
    (meld) => onTable(meld, rules) ?? [],
  );
  const meant = asWritten.length ? accepted(asWritten) : judge(group, rules);
  const [one, other] = meant.readings;
  if (one && other) {
    throw new ShanghaiError(say.whichReading(written(one), written(other)));
  }
  return meant;
}

const written = ({ kind, cards, first }: Meld): string =>
  `Meld('${kind}', '${cards.join(" ")}'${first ? `, first='${first}'` : ""})`;

/** The meld of a fixed reading, if that meld is legal on the table. */
function onTable(meld: Meld, rules: Checked): Meld | undefined {
  const { readings, violations } = judge(meld, rules);
  const [first, code] = [firstOf(meld, rules), violations[0]?.code];
  if (rules.melds.limits_on_lay_offs || !first || !code || !LIMITS_ON_LAYING.includes(code)) {
    return readings[0];
  }
  const { cards } = meld;
  const outline = outlineFrom(first, cards.length);
  const cores =
    "rank" in outline ? [bestCore(cards, outline.rank, rules)] : stretchesOf(cards, outline);
  return cores.some((core) => !refusalOf(core, rules)) ? meldOf(outline, cards) : undefined;
}

/** A set of the smallest legal size from a set's cards, with as few wild cards as possible. */
function bestCore(set: Cards, rank: Rank, rules: Checked): Meld {
  const wilds = wildsInSet(set, rank, rules);
  const naturals = without(set, wilds);
  const usable = rules.melds.distinct_suits ? new Set(naturals) : naturals;
  return {
    kind: "set",
    cards: [...usable, ...wilds].slice(0, smallest("set", rules)),
    first: rank,
  };
}

/** Every stretch of a run's cards, with each card standing for what it does in the run. */
const stretchesOf = (run: Cards, span: Span): Meld[] =>
  facesOf(span).flatMap((first, from) =>
    run
      .slice(from)
      .map((_, more): Meld => ({ kind: "run", cards: run.slice(from, from + more + 1), first })),
  );
