// Made from the Python library by `make generated`. Edit that, not this.

import { frozen } from "../frozen.js";
import type { Rules } from "./types.js";

export const TEN_ROUND: Rules = /* @__PURE__ */ frozen({
  "format": 1,
  "name": "ten-round",
  "contracts": [
    "2 sets of 3",
    "1 set of 3, 1 run of 4",
    "2 runs of 4",
    "3 sets of 3",
    "2 sets of 3, 1 run of 4",
    "1 set of 3, 2 runs of 4",
    "3 runs of 4",
    "1 set of 3, 1 run of 10",
    "3 sets of 3, 1 run of 5",
    "3 runs of 5"
  ],
  "words": {
    "set": "set",
    "run": "run",
    "buy": "buy",
    "round": "round",
    "lay_off": "laying off"
  },
  "deal": {
    "min_players": 2,
    "max_players": 4,
    "decks": 2,
    "jokers_per_deck": 2,
    "cards": 11,
    "first_dealer": "high-card",
    "perfect_cut_bonus": 0
  },
  "melds": {
    "min_set": 3,
    "min_run": 3,
    "ace": "either",
    "wild_limit": "minority",
    "wild_twos": false,
    "distinct_suits": false,
    "full_at": 7
  },
  "lay_down": {
    "exact_size": true,
    "same_rank_sets": true,
    "consecutive_runs": true
  },
  "play": {
    "new_melds": true,
    "same_turn": true,
    "joker_swap": "never",
    "shanghai_calls": false
  },
  "buying": {
    "limit": 3,
    "per": "game",
    "penalty": 2,
    "own_discard": true,
    "uncovered": false,
    "when_down": true
  },
  "ending": {
    "last_card": "either",
    "turn_limit": 500,
    "reshuffles": "unlimited"
  },
  "scoring": {
    "method": "penalty",
    "values": {
      "2": 5,
      "3": 5,
      "4": 5,
      "5": 5,
      "6": 5,
      "7": 5,
      "8": 5,
      "9": 5,
      "10": 10,
      "J": 10,
      "Q": 10,
      "K": 10,
      "A": 15,
      "joker": 20
    },
    "low_ace": null,
    "down_players_subtract": false,
    "one_turn_bonus": 0
  }
});

export const MAY_I: Rules = /* @__PURE__ */ frozen({
  "format": 1,
  "name": "may-i",
  "contracts": [
    "2 sets of 3",
    "1 set of 3, 1 run of 4",
    "2 runs of 4",
    "3 sets of 3",
    "2 sets of 3, 1 run of 4",
    "1 set of 3, 2 runs of 4",
    "3 runs of 4"
  ],
  "words": {
    "set": "book",
    "run": "run",
    "buy": "May I?",
    "round": "round",
    "lay_off": "laying off"
  },
  "deal": {
    "min_players": 3,
    "max_players": 5,
    "decks": 2,
    "jokers_per_deck": 2,
    "cards": 11,
    "first_dealer": "first-seat",
    "perfect_cut_bonus": 0
  },
  "melds": {
    "min_set": 3,
    "min_run": 4,
    "ace": "high",
    "wild_limit": "one",
    "wild_twos": false,
    "distinct_suits": false,
    "full_at": "unlimited"
  },
  "lay_down": {
    "exact_size": false,
    "same_rank_sets": false,
    "consecutive_runs": false
  },
  "play": {
    "new_melds": false,
    "same_turn": true,
    "joker_swap": "never",
    "shanghai_calls": true
  },
  "buying": {
    "limit": 2,
    "per": "round",
    "penalty": 2,
    "own_discard": false,
    "uncovered": false,
    "when_down": true
  },
  "ending": {
    "last_card": [
      "discard",
      "discard",
      "discard",
      "discard",
      "discard",
      "discard",
      "meld"
    ],
    "turn_limit": 500,
    "reshuffles": "unlimited"
  },
  "scoring": {
    "method": "penalty",
    "values": {
      "2": 5,
      "3": 5,
      "4": 5,
      "5": 5,
      "6": 5,
      "7": 5,
      "8": 10,
      "9": 10,
      "10": 10,
      "J": 10,
      "Q": 10,
      "K": 10,
      "A": 20,
      "joker": 50
    },
    "low_ace": null,
    "down_players_subtract": false,
    "one_turn_bonus": 0
  }
});

export const FAMILY: Rules = /* @__PURE__ */ frozen({
  "format": 1,
  "name": "family",
  "contracts": [
    "2 sets of 3",
    "1 set of 3, 1 run of 4",
    "2 runs of 4",
    "3 sets of 3",
    "2 sets of 3, 1 run of 4",
    "1 set of 3, 2 runs of 4",
    "3 runs of 4"
  ],
  "words": {
    "set": "set",
    "run": "run",
    "buy": "buy",
    "round": "hand",
    "lay_off": "rummying"
  },
  "deal": {
    "min_players": 2,
    "max_players": 10,
    "decks": "auto",
    "jokers_per_deck": 2,
    "cards": 11,
    "first_dealer": "first-seat",
    "perfect_cut_bonus": 50
  },
  "melds": {
    "min_set": 3,
    "min_run": 4,
    "ace": "either",
    "wild_limit": "one-natural",
    "wild_twos": false,
    "distinct_suits": false,
    "full_at": "unlimited"
  },
  "lay_down": {
    "exact_size": false,
    "same_rank_sets": true,
    "consecutive_runs": true
  },
  "play": {
    "new_melds": false,
    "same_turn": true,
    "joker_swap": "never",
    "shanghai_calls": false
  },
  "buying": {
    "limit": 3,
    "per": "round",
    "penalty": 1,
    "own_discard": true,
    "uncovered": true,
    "when_down": true
  },
  "ending": {
    "last_card": "discard",
    "turn_limit": 500,
    "reshuffles": "unlimited"
  },
  "scoring": {
    "method": "melded",
    "values": {
      "2": 5,
      "3": 5,
      "4": 5,
      "5": 5,
      "6": 5,
      "7": 5,
      "8": 5,
      "9": 5,
      "10": 10,
      "J": 10,
      "Q": 10,
      "K": 10,
      "A": 15,
      "joker": 25
    },
    "low_ace": 5,
    "down_players_subtract": false,
    "one_turn_bonus": 0
  }
});
