/** A bad value. It is the base of all this package's errors, but a wrong type is a `TypeError`. */
export class ShanghaiError extends Error {
  override name = "ShanghaiError";
}

/** Text that isn't a card, or could mean two things. The message says how to write it. */
export class CardError extends ShanghaiError {
  override name = "CardError";
}

/** Rules with a key or a value that this version of the package doesn't know. */
export class RulesError extends ShanghaiError {
  override name = "RulesError";
}

/** The package gave up on cards that may well be legal, so that a freak hand can't hang you. */
export class SearchLimitError extends ShanghaiError {
  override name = "SearchLimitError";
}

/** A score turns on a `fact` that the cards don't settle. Ask the player, and pass the answer. */
export class UnsettledError extends ShanghaiError {
  override name = "UnsettledError";

  constructor(
    readonly fact: "down" | "lowAces",
    message: string,
  ) {
    super(message);
  }
}
