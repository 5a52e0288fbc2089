// The readings of one group, or its refusal, in the order of spec/refusals.md.

import { JOKER } from "../cards/card.js";
import { keywords, member } from "../checks.js";
import { ShanghaiError } from "../errors.js";
import * as say from "../generated/sentences.js";
import type { Cards, Kind, Meld, TableRules, Verdict, Violation } from "../generated/types.js";
import { checked, type Checked } from "../rules/checked.js";
import { said } from "../wording.js";
import { blameShape } from "./blame.js";
import { anchorsOf, asGroup, KINDS, meldOf, suits, type Group, type GroupLike } from "./meld.js";
import { runsOf } from "./orders.js";
import { accepted, refused, smallest, tooManyCopies, tooManyWilds, tooShort } from "./refusals.js";
import { fixedRunRefusal, runRefusal } from "./runs.js";
import { setRefusal } from "./sets.js";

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
    throw new ShanghaiError(said(say.otherKind, { kind, given: group.kind }));
  }
  return judge(group, table, kind);
}

export function judge(group: Group, rules: Checked, asked: Kind | null = null): Verdict<Meld> {
  const kinds = legalKinds(group, rules, asked);
  if (!Array.isArray(kinds)) return refused(kinds);
  if (group.kind) return accepted([group]);
  const { cards } = group;
  const readings: Meld[] = kinds.includes("run") ? runsOf(cards, rules) : [];
  if (kinds.includes("set")) readings.unshift(meldOf("set", cards));
  const keepsOrder = (meld: Meld): number => +meld.cards.every((card, at) => card === cards[at]);
  return accepted(readings.sort((one, other) => keepsOrder(other) - keepsOrder(one)));
}

/** The rule that a group breaks, found without listing its readings. */
export function refusalOf(
  group: Group,
  rules: Checked,
  asked: Kind | null = null,
): Violation | undefined {
  const kinds = legalKinds(group, rules, asked);
  return Array.isArray(kinds) ? undefined : kinds;
}

/** The kinds of meld that a group can legally be, or else the refusal for the first kind tried. */
function legalKinds(group: Group, rules: Checked, asked: Kind | null): Kind[] | Violation {
  const kinds = kindsToTry(group.cards, group.kind ?? asked, rules);
  if (!Array.isArray(kinds)) return kinds;
  const refusals = kinds.map((kind) => refusalAs(kind, group, rules));
  const legal = kinds.filter((_, at) => !refusals[at]);
  return !legal.length && refusals[0] ? refusals[0] : legal;
}

/**
 * The kinds of meld that the anchors allow, or a refusal that comes before either kind is tried.
 */
function kindsToTry(cards: Cards, asked: Kind | null, rules: Checked): Kind[] | Violation {
  const copies = tooManyCopies(cards, rules);
  if (copies) return copies;
  const anchors = anchorsOf(cards, rules);
  const kinds = (asked ? [asked] : KINDS).filter(
    (kind) => suits(anchors, kind) && (kind === "set" || anchors.length),
  );
  if (cards.length < smallest(asked, rules)) {
    const shown = anchors.length > 1 ? kinds[0] : null;
    return tooShort(cards, asked ?? shown ?? null, rules);
  }
  const hasNoNatural =
    rules.melds.natural_twos === "never" ? !anchors.length : cards.every((card) => card === JOKER);
  if (hasNoNatural) return tooManyWilds(cards, cards.length, rules);
  return kinds.length ? kinds : blameShape(anchors, asked, rules);
}

function refusalAs(kind: Kind, group: Group, rules: Checked): Violation | undefined {
  const { cards } = group;
  if (cards.length < smallest(kind, rules)) return tooShort(cards, kind, rules);
  if (kind === "set") return setRefusal(cards, cards.length, rules);
  return group.kind ? fixedRunRefusal(cards, rules) : runRefusal(cards, cards.length, rules);
}
