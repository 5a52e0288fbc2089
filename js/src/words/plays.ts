// Actions and events as sentences. An action shares the entry of the event that it causes.

import { ShanghaiError } from "../errors.js";
import type { Action, GameEvent } from "../generated/types.js";
import { isCry, quoted } from "../wording.js";
import type { Scene } from "./scene.js";

type Play = Action | GameEvent;
type ByPlayer = Extract<Play, { player: number }>;

export function playInWords(scene: Scene, play: Play): string {
  if ("player" in play) return deedInWords(scene, play);
  switch (play.type) {
    case "dealt": {
      const { dealer, perfect_cut, cutter = null } = play;
      const card = scene.card(play.card);
      if (!perfect_cut) return scene.by("play.dealt", dealer, { card });
      if (cutter === null) return scene.by("play.dealt-cut", dealer, { card });
      return `${scene.by("play.cut", cutter)} ${scene.by("play.dealt", dealer, { card })}`;
    }
    case "uncovered":
      return scene.say("play.uncover", { card: scene.card(play.card) });
    case "reshuffled":
      return scene.say("play.reshuffle", { size: play.stock_size });
    case "round-ended":
      if (play.result.went_out !== null) return scene.by("play.out", play.result.went_out);
      return scene.say(play.result.ending === "void" ? "play.void" : "play.blocked");
    case "game-ended": {
      const [first, ...others] = play.winners;
      if (first !== undefined && !others.length) return scene.by("play.win", first);
      const names = play.winners.map((seat) =>
        seat === scene.you ? scene.say("you") : scene.name(seat),
      );
      return scene.say("play.tie", {
        players: names.length ? scene.joined(names) : scene.say("nobody"),
      });
    }
    default:
      throw unknownPlay(play);
  }
}

function deedInWords(scene: Scene, play: ByPlayer): string {
  const by = (entry: string, blanks = {}): string => scene.by(`play.${entry}`, play.player, blanks);
  // An action that names no card is about the discard.
  const offer = scene.game?.offer ? scene.card(scene.game.offer) : scene.say("card.discard");
  const card = "card" in play ? scene.card(play.card) : offer;
  switch (play.type) {
    case "deal":
      return by("deal");
    case "turn-began":
      return by("turn");
    case "took-back":
      return by("undo");
    case "declined":
      return by("decline", { card });
    case "draw-discard":
    case "drew-discard":
      return by("take", { card });
    case "draw-stock":
      return by("choose-stock");
    case "drew-stock":
      return by(play.penalty ? "penalty" : "draw", { card });
    case "pass":
    case "passed":
      return by("pass");
    case "buy":
    case "bought": {
      const words = scene.rules.words.buy;
      if (isCry(words)) return by("buy-cry", { card, words });
      return by(words.toLowerCase() === "buy" ? "buy" : "buy-word", { card });
    }
    case "lay-down":
    case "laid-down": {
      const rows = play.melds.map((meld) => scene.laid(meld));
      return by("lay-down", { cards: rows.length ? scene.joined(rows) : scene.say("nothing") });
    }
    case "lay-meld":
    case "laid-meld":
      return by("lay-meld", { cards: scene.laid(play.meld) });
    case "lay-off":
    case "laid-off":
      return by("lay-off", { card, target: scene.meld(play.target, play.end) });
    case "swap-joker": {
      const swap = by("swap", { card, won: scene.words.a_wild, target: scene.meld(play.target) });
      if (typeof play.onto !== "number") return swap;
      return `${swap} ${scene.say("play.onward", { target: scene.meld(play.onto, play.end) })}`;
    }
    case "swapped-joker":
      return by("swap", { card, won: scene.card(play.wild), target: scene.meld(play.target) });
    case "discard":
    case "discarded":
      return by(play.shanghai ? "discard-call" : "discard", { card });
    case "call-shanghai":
    case "called-shanghai":
      return by("call", { card, target: scene.meld(play.target, play.end) });
    case "took-card":
      if (play.giver !== scene.you) return by("take-from", { card, giver: scene.name(play.giver) });
      return scene.say("play.take-yours", { player: scene.name(play.player), card });
    default:
      throw unknownPlay(play);
  }
}

/** Its argument is `never` for as long as every type of action and event has its case. */
const unknownPlay = (play: never): ShanghaiError =>
  new ShanghaiError(
    `This version can't read an action or an event of the type ${quoted((play as Play).type)}.`,
  );
