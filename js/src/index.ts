export { parseCards, type CardsLike } from "./cards/reading.js";
export {
  CardError,
  RulesError,
  SearchLimitError,
  ShanghaiError,
  UnsettledError,
} from "./errors.js";
export { ES } from "./generated/es.js";
export type * from "./generated/types.js";
export { FAMILY, MAY_I, TEN_ROUND } from "./generated/variants.js";
export { contractProgress } from "./melds/contract-progress.js";
export { validateContract } from "./melds/contract.js";
export { locate, sortCards } from "./melds/finding.js";
export { validateLayOff } from "./melds/lay-off.js";
export { standsFor, type GroupLike, type MeldLike } from "./melds/meld.js";
export { meldProgress } from "./melds/progress.js";
export { validateMeld } from "./melds/readings.js";
export { wildCards, wildsOf } from "./melds/which-wild.js";
export { contractOf, type Choice, type Contract, type Slot } from "./rules/round.js";
export { scoreHand, type Played } from "./scoring.js";
export type { Language } from "./words/catalogue.js";
export type { Names } from "./words/scene.js";
export { describe } from "./words/describe.js";
