// Giving up on freak hands.

import { SearchLimitError } from "../errors.js";
import { MAX_READINGS, MAX_SEARCH_STEPS } from "../generated/limits.js";
import * as say from "../generated/sentences.js";
import { grouped, said } from "../wording.js";

export function checkReadings(count: number): void {
  if (count <= MAX_READINGS) return;
  throw new SearchLimitError(said(say.tooManyReadings, { most: grouped(MAX_READINGS) }));
}

export function checkSteps(count: number): void {
  if (count <= MAX_SEARCH_STEPS) return;
  throw new SearchLimitError(said(say.tooManySteps, { most: grouped(MAX_SEARCH_STEPS) }));
}
