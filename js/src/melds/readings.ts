// The readings of one group, or its refusal, in the order of spec/refusals.md.

import { rankOf, suitOf } from "../cards/card.js";
import { keywords, member } from "../checks.js";
import { ShanghaiError } from "../errors.js";
import * as say from "../generated/sentences.js";
import type { Cards, Kind, Meld, TableRules, Verdict, Violation } from "../generated/types.js";
import { checked, type Checked } from "../rules/checked.js";
import { blameShape } from "./blame.js";
import { firstOf, meldOf } from "./first.js";
import { asGroup, KINDS, suits, type Group, type GroupLike } from "./meld.js";
import { runsOf } from "./orders.js";
import { outlineFrom } from "./outline.js";
import {
  accepted,
  refused,
  smallest,
  tooManyCopies,
  tooManyWilds,
  tooShort,
  unstated,
  wrongShape,
} from "./refusals.js";
import { bareRunRefusal, fixedRunRefusal } from "./runs.js";
import { ranksFor, setRefusal } from "./sets.js";
import { anchorsOf, canBeNaturalInSet, wildLimit } from "./wilds.js";

export const asKind = (kind: unknown): Kind | null =>
  kind === undefined || kind === null ? null : member("kind", kind, KINDS);

/**
 * Every legal meld of just these cards, or the rule that they break.
 *
 * The cards may come in any order; a reading that keeps their order comes first. `kind` allows
 * only sets or only runs, and a meld is judged only in its own reading.
 */
export function validateMeld(
  cards: GroupLike,
  rules: TableRules,
  options: { readonly kind?: Kind | null } = {},
): Verdict<Meld> {
  const table = checked(rules);
  const kind = asKind(keywords(options, ["kind"]).kind);
  const group = asGroup(cards);
  if (kind && group.kind && kind !== group.kind) {
    throw new ShanghaiError(say.otherKind(kind, group.kind));
  }
  return judge(group, table, kind);
}

/** What comes of trying a group as one kind: a refusal, or a function that lists its readings. */
type Trial = Violation | (() => Meld[]);

const passed = (trial: Trial) => typeof trial === "function";

export function judge(group: Group, rules: Checked, asked: Kind | null = null): Verdict<Meld> {
  const trials = trialsOf(group, group.kind ?? asked, rules);
  const readings = trials.filter(passed).flatMap((list) => list());
  const keepsOrder = ({ cards }: Meld): number =>
    +cards.every((card, at) => card === group.cards[at]);
  return readings.length
    ? accepted(readings.sort((one, other) => keepsOrder(other) - keepsOrder(one)))
    : refused(trials[0] as Violation);
}

/** The rule that a group breaks, found without listing its readings. */
export function refusalOf(
  group: Group,
  rules: Checked,
  asked: Kind | null = null,
): Violation | undefined {
  const trials = trialsOf(group, group.kind ?? asked, rules);
  return trials.some(passed) ? undefined : (trials[0] as Violation);
}

/** A trial for each kind that the cards suit, or a refusal that comes before either is tried. */
function trialsOf(group: Group, asked: Kind | null, rules: Checked): Trial[] {
  const { cards } = group;
  const copies = tooManyCopies(cards, rules);
  if (copies) return [copies];
  const anchors = anchorsOf(cards, rules);
  const hasNatural = cards.some((card) => canBeNaturalInSet(card, rules));
  const kinds = (asked ? [asked] : KINDS).filter((kind) =>
    anchors.length
      ? suits(anchors, kind)
      : wildLimit(kind, rules) === "any" || (kind === "set" && hasNatural),
  );
  if (cards.length < smallest(asked, rules)) {
    const shown = anchors.length > 1 ? kinds[0] : null;
    return [tooShort(cards, asked ?? shown ?? null, rules)];
  }
  if (kinds.length) {
    return kinds.map((kind) => (group.kind ? tryFixed(group, rules) : tryBare(cards, kind, rules)));
  }
  if (hasNatural) return [blameShape(anchors, asked, rules)];
  return [tooManyWilds(cards, asked ?? "set", cards.length, rules)];
}

function tryFixed(meld: Meld, rules: Checked): Trial {
  const { kind, cards } = meld;
  const first = firstOf(meld, rules);
  if (!first) return unstated(kind, rules);
  const outline = outlineFrom(first, cards.length);
  const strays = anchorsOf(cards, rules).filter((card) =>
    "rank" in outline ? rankOf(card) !== outline.rank : suitOf(card) !== outline.suit,
  );
  if (strays.length) return wrongShape(strays, kind, rules);
  const refusal =
    "rank" in outline ? setRefusal(cards, outline, rules) : fixedRunRefusal(cards, outline, rules);
  return refusal ?? (() => [meldOf(outline, cards)]);
}

function tryBare(cards: Cards, kind: Kind, rules: Checked): Trial {
  const size = cards.length;
  if (size < smallest(kind, rules)) return tooShort(cards, kind, rules);
  if (kind === "run") return bareRunRefusal(cards, size, rules) ?? (() => runsOf(cards, rules));
  const outlines = ranksFor(cards, rules).map((rank) => ({ rank, size }));
  const refusals = outlines.map((outline) => setRefusal(cards, outline, rules));
  const sets = outlines.filter((_, at) => !refusals[at]).map((outline) => meldOf(outline, cards));
  return !sets.length && refusals[0] ? refusals[0] : () => sets;
}
