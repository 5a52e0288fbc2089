import { keywords, whole, within, wrongType } from "../checks.js";
import { isObject } from "../frozen.js";
import type {
  Action,
  GameEvent,
  Progress,
  State,
  TableRules,
  View,
  Violation,
} from "../generated/types.js";
import { checked } from "../rules/checked.js";
import type { Language } from "./catalogue.js";
import { progressInWords, violationInWords } from "./faults.js";
import { playInWords } from "./plays.js";
import { Scene, type Names } from "./scene.js";

/**
 * A violation, an event, an action or a progress, in the table's words for a player.
 *
 * `game` is the view or the state that the value is about (for an event, from before the action),
 * or just the rules. `names` has a name for each seat, and `you` is the reader's seat. The result
 * is plain text, so escape it for HTML or Markdown.
 */
export function describe(
  value: Violation | GameEvent | Action | Progress,
  game: View | State | TableRules,
  options: { names?: Names | null; you?: number | null; language?: Language } = {},
): string {
  const {
    names = null,
    you = null,
    language = "en",
  } = keywords(options, ["names", "you", "language"]);
  if (!isObject(game)) throw wrongType("game", "a view, a state or rules", game);
  if (typeof names !== "object")
    throw wrongType("names", "an array with a name for each seat", names);
  const [rules, played] = "rules" in game ? [game.rules, game] : [game, null];
  if (you !== null) {
    if (played) within("you", you, 0, played.players - 1);
    else whole("you", you);
  }
  const scene = new Scene(language, checked(rules), played, names ?? [], you);
  if (isObject(value)) {
    if ("code" in value) return violationInWords(scene, value);
    if ("needed" in value) return progressInWords(scene, value);
    if ("type" in value) return playInWords(scene, value);
  }
  throw wrongType("value", "a violation, an event, an action or a progress", value);
}
