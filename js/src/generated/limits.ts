// Made from the Python library by `make generated`. Edit that, not this.

export const MAX_TEXT = 10_000;
export const MAX_CARDS = 400;
export const MAX_READINGS = 20_000;
export const MAX_SEARCH_STEPS = 4_000_000;
