// The cards to point at when cards are no meld.

import { rankOf, type Natural } from "../cards/card.js";
import type { Kind, Violation } from "../generated/types.js";
import { best, without } from "../lists.js";
import type { Checked } from "../rules/checked.js";
import { KINDS, suits } from "./meld.js";
import { facesOf, type Span } from "./outline.js";
import { outOfSequence, wrongShape } from "./refusals.js";
import { isAllowed, spansHolding, spansOf } from "./spans.js";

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
  // The missing ranks are named even where `melds.max_run` would bar so long a run.
  let shortest: Span | undefined;
  for (let length = size; !shortest && length <= 14; length++) {
    shortest = spansHolding(anchors, length).find(allowed);
  }
  const missing = without(shortest ? facesOf(shortest) : [], anchors).map(rankOf);
  return outOfSequence("gap", without(anchors, closest ?? []), rules, missing);
}
