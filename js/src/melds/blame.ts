// The cards to point at when cards are no meld.

import { rankOf, type Natural } from "../cards/card.js";
import type { Kind, Violation } from "../generated/types.js";
import type { Checked } from "../rules/checked.js";
import { facesOf, KINDS, suits, type Span } from "./meld.js";
import { without } from "./pack.js";
import { outOfSequence, wrongShape } from "./refusals.js";
import { isAllowed, longestRun, spansHolding, spansOf } from "./spans.js";

/** The first of the items with the lowest score. */
export function best<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(Math.min(...scores))];
}

/** Blames the anchors outside the rank, or the suit, that has the most different cards. */
export function blameShape(anchors: Natural[], kind: Kind | null, rules: Checked): Violation {
  const different = [...new Set(anchors)];
  const families = (kind ? [kind] : KINDS).flatMap((each) =>
    different.map((key) => different.filter((card) => suits([key, card], each))),
  );
  const kept = best(families, (family) => -family.length);
  const strays = anchors.filter((card) => !kept?.includes(card));
  return wrongShape(strays, kind, rules);
}

/** Blames the anchors that the best run of this size has no place for. */
export function blameGap(anchors: Natural[], size: number, rules: Checked): Violation {
  const allowed = (span: Span): boolean => isAllowed(span, rules);
  const closest = best(spansOf(anchors, size).filter(allowed).map(facesOf), (faces) => {
    const places = faces.flatMap((card, at) => (anchors.includes(card) ? [at] : []));
    const spread = Math.max(...places) - Math.min(...places);
    return places.length ? spread - places.length * size : 0;
  });
  let shortest: Span | undefined;
  for (let length = size; !shortest && length <= longestRun(rules); length++) {
    shortest = spansHolding(anchors, length).find(allowed);
  }
  const missing = without(shortest ? facesOf(shortest) : [], anchors).map(rankOf);
  return outOfSequence("gap", without(anchors, closest ?? []), rules, missing);
}
