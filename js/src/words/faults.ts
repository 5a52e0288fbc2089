// Violations and progresses as sentences. A violation's entry is named after its code.

import { JOKER } from "../cards/card.js";
import type { Progress, Violation } from "../generated/types.js";
import { canName, inSuitOf, MOST_NAMED, showsAnAce } from "../melds/refusals.js";
import { anchorsOf, wildLimit } from "../melds/wilds.js";
import { hasExactSizes } from "../rules/round.js";
import type { Scene } from "./scene.js";

export function violationInWords(scene: Scene, violation: Violation): string {
  const { code, cards, params } = violation;
  const which = caseOf(scene, violation);
  const key = which ? `refusal.${code}.${which}` : `refusal.${code}`;
  if (scene.entry(key) === undefined) return violation.message; // it came from a later release
  // Someone else acted for the player who must act.
  if (code === "turn.player" && params.player === params.to_act) return scene.say(`${key}.you`);
  if ("to_act" in params) return scene.by(key, params.to_act);
  const kind = scene.kind("kind" in params ? (params.kind ?? null) : null);
  const blanks: Record<string, unknown> = { ...params, ...kind, cards: scene.row(cards) };
  if ("card" in params) blanks.card = scene.card(params.card);
  if ("round" in params) {
    delete blanks.round; // so that {round} is the table's word for a round
    blanks.number = params.round;
    blanks.contract = scene.contract(params.round);
  }
  if (missingIn(violation).length) {
    blanks.missing = scene.anyOf(inSuitOf(cards, missingIn(violation)), "and");
  }
  if (code === "lay-off.full") {
    const table = scene.game?.table ?? [];
    const full = table.findIndex(({ meld }) => meld.cards.join() === cards.join());
    blanks.target = full < 0 ? scene.say("meld.that") : scene.meld(full);
  }
  if (code === "lay-off.target") blanks.number = params.target + 1;
  const said = scene.say(key, blanks);
  // A verdict that an earlier release stored has no `takes` param.
  if (!("takes" in params && params.takes.length)) return said;
  return `${said} ${scene.say("refusal.lay-off.takes", { cards: scene.anyOf(params.takes, "or") })}`;
}

// A verdict that 0.1.0 stored has no `missing` param.
const missingIn = ({ params }: Violation): readonly string[] =>
  "missing" in params ? params.missing : [];

/** The CASE in this violation's key, "refusal.CODE.CASE", or null if the key has none. */
function caseOf(scene: Scene, violation: Violation): string | null {
  const { code, cards, params } = violation;
  switch (code) {
    case "meld.shape":
      return params.kind === "run" && !cards.length ? "no-anchor" : params.kind;
    case "meld.jokers":
      return wildLimit(params.kind ?? "set", scene.rules);
    case "meld.stated":
      return params.kind;
    case "run.wild-gap":
      return params.gap === 1 ? "one" : null;
    case "meld.copies":
      if (params.card !== JOKER) return null;
      return params.limit ? "jokers" : "no-jokers";
    case "run.ace":
      return showsAnAce(cards) ? params.ace : "corner";
    case "run.sequence":
      return canName(missingIn(violation)) ? "missing" : params.problem;
    case "contract.run-gap":
      return params.gap === 1 ? "one" : params.gap === 13 ? "banned" : null;
    case "contract.shape":
      return hasExactSizes(scene.rules, params.round) ? "exact" : "or-longer";
    case "lay-off.fit":
      return params.end;
    case "lay-off.end":
      return params.ends.length ? "both" : "set";
    case "swap.allowed":
      return params.joker_swap;
    case "swap.onward":
      return params.problem;
    case "buy.limit":
      return params.limit || params.per === "carried" ? params.per : "none";
    case "turn.phase":
      return params.phase;
    default:
      return null;
  }
}

export function progressInWords(scene: Scene, { needed, fits, violations }: Progress): string {
  const names =
    needed === 1 && fits.length > 0 && anchorsOf(fits, scene.rules).length <= MOST_NAMED;
  const said = violations
    .filter((each) => !(names && missingIn(each).length))
    .map((each) => violationInWords(scene, each));
  if (names) said.push(scene.say("progress.needs", { cards: scene.anyOf(fits, "or") }));
  if (said.length) return said.join(" ");
  if (needed === null) return scene.say("progress.hopeless");
  const key = ["progress.complete", "progress.one-more"][needed] ?? "progress.more";
  return scene.say(key, { needed });
}
