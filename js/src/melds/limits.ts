// Giving up on freak hands.

import { SearchLimitError } from "../errors.js";
import { MAX_READINGS, MAX_SEARCH_STEPS } from "../generated/limits.js";
import * as say from "../generated/sentences.js";
import { grouped } from "../wording.js";

export function checkReadings(count: number): void {
  if (count <= MAX_READINGS) return;
  throw new SearchLimitError(say.tooManyReadings(grouped(MAX_READINGS)));
}

export function checkSteps(count: number): void {
  if (count <= MAX_SEARCH_STEPS) return;
  throw new SearchLimitError(say.tooManySteps(grouped(MAX_SEARCH_STEPS)));
}
