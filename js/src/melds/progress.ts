// One meld that isn't finished.

import { inOrder } from "../cards/card.js";
import { asCards, type CardsLike } from "../cards/reading.js";
import { keywords, within } from "../checks.js";
import { MAX_CARDS } from "../generated/limits.js";
import * as say from "../generated/sentences.js";
import type { Cards, Kind, Progress, TableRules, Violation } from "../generated/types.js";
import { checked, type Checked } from "../rules/checked.js";
import { blameShape } from "./blame.js";
import { KINDS, suits, type Group } from "./meld.js";
import { asKind, refusalOf } from "./readings.js";
import { smallest, tooManyCopies, tooShort, violation, wildsTooNear } from "./refusals.js";
import { bareRunRefusal } from "./runs.js";
import { Search } from "./search.js";
import { likeliestRefusal } from "./sets.js";
import { anchorsOf, canBeWild } from "./wilds.js";

/**
 * What is asked of a meld: its kind or null, a size to reach or 0, and whether that size is exact.
 */
export interface Goal {
  readonly kind: Kind | null;
  readonly size: number;
  readonly exact: boolean;
}

/**
 * What a meld that is still being put together needs.
 *
 * `size` is the size that a contract states for it: the meld must reach that size, and where the
 * rules ask for exact sizes, it must not pass it.
 */
export function meldProgress(
  cards: CardsLike,
  rules: TableRules,
  options: { readonly kind?: Kind | null; readonly size?: number | null } = {},
): Progress {
  const table = checked(rules);
  const group = { kind: null, cards: asCards(cards) };
  const { kind, size = null } = keywords(options, ["kind", "size"]);
  const goal = {
    kind: asKind(kind),
    size: size === null ? 0 : within("size", size, 1, MAX_CARDS),
    exact: size !== null && table.lay_down.exact_size,
  };
  const search = new Search(table);
  const found = kindsAllowed(group.cards, goal, table).flatMap((each) => {
    const target = targetOf(group.cards, each, goal, table);
    const { needed, fits } = search.finish(
      group,
      { kind: each, size: target, pure: false },
      goal.exact,
    );
    return needed === null
      ? []
      : [{ needed, fits, onTarget: group.cards.length + needed === target }];
  });
  const needed = found.length ? Math.min(...found.map((each) => each.needed)) : null;
  const fits = new Set(found.flatMap((each) => (each.needed === needed ? each.fits : [])));
  return {
    needed,
    fits: inOrder([...fits]),
    violations: found.some((each) => each.onTarget) ? [] : [ruleInTheWay(group, goal, table)],
  };
}

export const targetOf = (cards: Cards, kind: Kind, goal: Goal, rules: Checked): number =>
  Math.max(smallest(kind, rules), goal.size, cards.length);

export const kindsAllowed = (cards: Cards, goal: Goal, rules: Checked): Kind[] =>
  (goal.kind ? [goal.kind] : KINDS).filter(
    (kind) => !goal.exact || targetOf(cards, kind, goal, rules) === goal.size,
  );

/** Why a group has no completion of its target size, in the order of spec/refusals.md. */
export function ruleInTheWay(group: Group, goal: Goal, rules: Checked): Violation {
  const { cards } = group;
  const copies = tooManyCopies(cards, rules);
  if (copies) return copies;
  if (goal.exact && cards.length > goal.size) return tooLong(cards, goal, rules);
  const kinds = kindsAllowed(cards, goal, rules);
  if (!kinds[0]) return tooShort(cards, goal.kind, rules);

  const only = kinds.length === 1 ? kinds[0] : null;
  const isWhole = (kind: Kind): boolean => targetOf(cards, kind, goal, rules) === cards.length;
  const asMeld = kinds.every(isWhole) && refusalOf(group, rules, only);
  if (asMeld) return asMeld;
  const anchors = anchorsOf(cards, rules);
  const kind = kinds.find((each) => suits(anchors, each));
  if (!kind) return blameShape(anchors, only, rules);

  const target = targetOf(cards, kind, goal, rules);
  const refusal = isWhole(kind)
    ? refusalOf(group, rules, kind)
    : kind === "set"
      ? likeliestRefusal(cards, target, rules)
      : (bareRunRefusal(cards, target, rules) ?? gapInTheWay(group, target, rules));
  return refusal ?? packRunsOut(cards, kind, target, rules);
}

/** The wild gap is to blame if the group could be finished as a run of this size without it. */
function gapInTheWay(group: Group, size: number, rules: Checked): Violation | undefined {
  if (!rules.melds.wild_gap) return undefined;
  const search = new Search({ ...rules, melds: { ...rules.melds, wild_gap: 0 } });
  if (!search.fitTogether([search.trayOf(group, { kind: "run", size, pure: false })]))
    return undefined;
  return wildsTooNear(
    group.cards.filter((card) => canBeWild(card, rules)),
    rules,
  );
}

function tooLong(cards: Cards, { kind, size: maximum }: Goal, rules: Checked): Violation {
  const params = { kind, size: cards.length, maximum };
  return violation("contract.size", say.contractSize, cards, params, rules);
}

export const packRunsOut = (cards: Cards, kind: Kind, size: number, rules: Checked): Violation =>
  violation("meld.pack", say.meldPack, cards, { kind, size }, rules);
