// Made from the Python library by `make generated`. Edit that, not this.

export type DrawDiscard = {
  readonly type: "draw-discard";
  readonly player: number;
};

export type DrawStock = {
  readonly type: "draw-stock";
  readonly player: number;
};

export type Buy = {
  readonly type: "buy";
  readonly player: number;
};

export type Pass = {
  readonly type: "pass";
  readonly player: number;
};

export type LayDown = {
  readonly type: "lay-down";
  readonly player: number;
  readonly melds: readonly Meld[];
};

export type LayMeld = {
  readonly type: "lay-meld";
  readonly player: number;
  readonly meld: Meld;
};

export type LayOff = {
  readonly type: "lay-off";
  readonly player: number;
  readonly card: Card;
  readonly target: number;
  readonly end?: End | null;
};

export type SwapJoker = {
  readonly type: "swap-joker";
  readonly player: number;
  readonly card: Card;
  readonly target: number;
  readonly at?: number | null;
  readonly onto?: number | null;
  readonly end?: End | null;
};

export type Discard = {
  readonly type: "discard";
  readonly player: number;
  readonly card: Card;
  readonly shanghai?: boolean;
};

export type CallShanghai = {
  readonly type: "call-shanghai";
  readonly player: number;
  readonly target: number;
  readonly end?: End | null;
};

export type Deal = {
  readonly type: "deal";
  readonly player: number;
};

export type Dealt = {
  readonly type: "dealt";
  readonly round: number;
  readonly dealer: number;
  readonly hand: Cards;
  readonly card: Card;
  readonly perfect_cut: boolean;
  readonly cutter?: number | null;
};

export type TurnBegan = {
  readonly type: "turn-began";
  readonly player: number;
};

export type Declined = {
  readonly type: "declined";
  readonly player: number;
  readonly card: Card;
};

export type DrewDiscard = {
  readonly type: "drew-discard";
  readonly player: number;
  readonly card: Card;
};

export type DrewStock = {
  readonly type: "drew-stock";
  readonly player: number;
  readonly card: Card | null;
  readonly penalty: boolean;
};

export type Passed = {
  readonly type: "passed";
  readonly player: number;
};

export type Bought = {
  readonly type: "bought";
  readonly player: number;
  readonly card: Card;
};

export type Uncovered = {
  readonly type: "uncovered";
  readonly card: Card;
};

export type Reshuffled = {
  readonly type: "reshuffled";
  readonly stock_size: number;
};

export type LaidDown = {
  readonly type: "laid-down";
  readonly player: number;
  readonly melds: readonly Meld[];
};

export type LaidMeld = {
  readonly type: "laid-meld";
  readonly player: number;
  readonly meld: Meld;
};

export type LaidOff = {
  readonly type: "laid-off";
  readonly player: number;
  readonly card: Card;
  readonly target: number;
  readonly end: End | null;
};

export type SwappedJoker = {
  readonly type: "swapped-joker";
  readonly player: number;
  readonly card: Card;
  readonly wild: Card;
  readonly target: number;
  readonly at: number;
};

export type Discarded = {
  readonly type: "discarded";
  readonly player: number;
  readonly card: Card;
  readonly shanghai: boolean;
};

export type CalledShanghai = {
  readonly type: "called-shanghai";
  readonly player: number;
  readonly card: Card;
  readonly target: number;
  readonly end: End | null;
};

export type TookCard = {
  readonly type: "took-card";
  readonly player: number;
  readonly giver: number;
  readonly card: Card | null;
};

export type RoundEnded = {
  readonly type: "round-ended";
  readonly round: number;
  readonly result: RoundResult;
};

export type GameEnded = {
  readonly type: "game-ended";
  readonly totals: readonly number[];
  readonly winners: readonly number[];
};

export type TookBack = {
  readonly type: "took-back";
  readonly player: number;
};

export type Rules = TableRules & { readonly format: 1 };

export type State = {
  readonly format: 1;
  readonly rules: TableRules;
  readonly players: number;
  readonly round: number;
  readonly turns_played: number;
  readonly reshuffles: number;
  readonly step: number;
  readonly dealer: number;
  readonly turn: number;
  readonly to_act: number | null;
  readonly discarder: number | null;
  readonly down_this_turn: boolean;
  readonly perfect_cut: boolean;
  readonly is_over: boolean;
  readonly called: readonly boolean[];
  readonly down: readonly boolean[];
  readonly phase: Phase;
  readonly discards: Cards;
  readonly discarded_by: readonly (number | null)[];
  readonly offer: Card | null;
  readonly table: readonly TableMeld[];
  readonly buys_left: readonly (number | null)[];
  readonly results: readonly RoundResult[];
  readonly opening_totals?: readonly number[];
  readonly totals: readonly number[];
  readonly winners: readonly number[];
  readonly hands: readonly Cards[];
  readonly stock: Cards;
  readonly seed: string;
};

export type View = {
  readonly format: 1;
  readonly rules: TableRules;
  readonly players: number;
  readonly round: number;
  readonly turns_played: number;
  readonly reshuffles: number;
  readonly step: number;
  readonly dealer: number;
  readonly turn: number;
  readonly to_act: number | null;
  readonly discarder: number | null;
  readonly down_this_turn: boolean;
  readonly perfect_cut: boolean;
  readonly is_over: boolean;
  readonly called: readonly boolean[];
  readonly down: readonly boolean[];
  readonly phase: Phase;
  readonly discards: Cards;
  readonly discarded_by: readonly (number | null)[];
  readonly offer: Card | null;
  readonly table: readonly TableMeld[];
  readonly buys_left: readonly (number | null)[];
  readonly results: readonly RoundResult[];
  readonly opening_totals?: readonly number[];
  readonly totals: readonly number[];
  readonly winners: readonly number[];
  readonly seat: number | null;
  readonly hand: Cards;
  readonly hands: readonly Cards[] | null;
  readonly hand_sizes: readonly number[];
  readonly stock_size: number;
};

export type GameRecord = {
  readonly format: 1;
  readonly rules: TableRules;
  readonly players: number;
  readonly seed: string;
  readonly dealer?: number | null;
  readonly round?: number;
  readonly totals?: readonly number[];
  readonly buys_left?: readonly (number | null)[];
  readonly actions: readonly Action[];
};

export type History = {
  readonly format: 1;
  readonly version: number;
  readonly start: StartingDeal | StartingState;
  readonly moves: readonly Move[];
};

export type Scorepad = {
  readonly round: number;
  readonly totals: readonly number[];
  readonly buys_left: readonly (number | null)[];
  readonly format: 1;
  readonly rules: TableRules;
  readonly dealer: number;
  readonly winners: readonly number[];
  readonly is_over: boolean;
  readonly names: readonly string[];
  readonly scores: readonly (readonly number[])[];
};

export type Card = "2C" | "3C" | "4C" | "5C" | "6C" | "7C" | "8C" | "9C" | "10C" | "JC" | "QC" | "KC" | "AC" | "2D" | "3D" | "4D" | "5D" | "6D" | "7D" | "8D" | "9D" | "10D" | "JD" | "QD" | "KD" | "AD" | "2H" | "3H" | "4H" | "5H" | "6H" | "7H" | "8H" | "9H" | "10H" | "JH" | "QH" | "KH" | "AH" | "2S" | "3S" | "4S" | "5S" | "6S" | "7S" | "8S" | "9S" | "10S" | "JS" | "QS" | "KS" | "AS" | "JK";

export type Meld = {
  readonly kind: Kind;
  readonly cards: Cards;
  readonly first?: Rank | Card;
};

export type TableMeld = {
  readonly meld: Meld;
  readonly owner: number;
  readonly played_by: readonly number[];
};

export type Violation = { [C in Code]: {
  readonly code: C;
  readonly message: string;
  readonly cards: Cards;
  readonly params: Params[C];
} }[Code];

export type Progress = {
  readonly needed: number | null;
  readonly fits: Cards;
  readonly violations: readonly Violation[];
};

export type Arrangement = {
  readonly groups: readonly Cards[];
  readonly spare: Cards;
  readonly needed: number;
  readonly helps: Cards;
  readonly choice: number;
};

export type Advice = {
  readonly action: Action;
  readonly reasons: readonly Reason[];
};

export type Reason = {
  readonly code: string;
  readonly params: Readonly<Record<string, string | number | null | readonly (string | number | null)[]>>;
};

export type RoundResult = {
  readonly scores: readonly number[];
  readonly went_out: number | null;
  readonly ending: Ending;
};

export type RoundStatistics = {
  readonly round: number;
  readonly buys: readonly number[];
  readonly down_in_turn: readonly (number | null)[];
  readonly scores: readonly number[];
  readonly went_out: number | null;
};

export type Action = DrawDiscard | DrawStock | Buy | Pass | LayDown | LayMeld | LayOff | SwapJoker | Discard | CallShanghai | Deal;

export type GameEvent = Dealt | TurnBegan | Declined | DrewDiscard | DrewStock | Passed | Bought | Uncovered | Reshuffled | LaidDown | LaidMeld | LaidOff | SwappedJoker | Discarded | CalledShanghai | TookCard | RoundEnded | GameEnded | TookBack;

export type TableRules = {
  /** What these rules are called. */
  readonly name: string;
  /** What each round asks for; without "of N", a set is 3 cards and a run 4. */
  readonly contracts: readonly string[];
  readonly words: {
    /** What the table calls cards of one rank. */
    readonly set: string;
    /** What the table calls cards of one suit in order. */
    readonly run: string;
    /** What the table calls taking a discard out of turn. */
    readonly buy: string;
    /** What the table calls one deal, played out. */
    readonly round: string;
    /** What the table calls adding to a meld, as in "laying off". */
    readonly lay_off: string;
  };
  readonly deal: {
    /** The fewest players. */
    readonly min_players: number;
    /** The most players. */
    readonly max_players: number;
    /** Decks in the pack; "auto" is 2 up to 5 players, 3 up to 8, else 4. */
    readonly decks: number | "auto" | Readonly<Record<string, number>>;
    /** Jokers added for each deck. */
    readonly jokers_per_deck: number;
    /** Jokers in the whole pack, in place of so many for each deck. */
    readonly jokers?: number | "per-deck" | Readonly<Record<string, number>>;
    /** Cards dealt to each player. */
    readonly cards: number | readonly number[];
    /** Who deals first: whoever draws the highest card, seat 0, or whoever draws the lowest. */
    readonly first_dealer: "high-card" | "first-seat" | "low-card";
    /** Who deals each later round: the player on the last dealer's left, or whoever went out. */
    readonly next_dealer?: "left" | "went-out";
    /** Points for cutting off just the cards to deal; 0 for no cut. */
    readonly perfect_cut_bonus: number;
    /** Who cuts, and so can win that bonus: the dealer, or the player on their right. */
    readonly cutter?: "dealer" | "right";
  };
  readonly melds: {
    /** The fewest cards in a set. */
    readonly min_set: number;
    /** The fewest cards in a run. */
    readonly min_run: number;
    /** The most cards in a run, if fewer than the ace rule allows. */
    readonly max_run?: number | "unlimited";
    /** Where an ace may go in a run; "around" allows K-A-2. */
    readonly ace: "high" | "either" | "low" | "around";
    /** Wild cards in a meld: none, one, under half, up to half, all but two or one, or all. */
    readonly wild_limit: "none" | "one" | "minority" | "half" | "two-naturals" | "one-natural" | "any" | {
      readonly set: "none" | "one" | "minority" | "half" | "two-naturals" | "one-natural" | "any";
      readonly run: "none" | "one" | "minority" | "half" | "two-naturals" | "one-natural" | "any";
    };
    /** Natural cards that must lie between two wild cards in a run. */
    readonly wild_gap?: number;
    /** Whether twos are wild. */
    readonly wild_twos: boolean;
    /** Other cards that are wild. */
    readonly wild_cards?: readonly string[];
    /** Where a wild two or other card is natural: in a set and a run, only in a set, or never. */
    readonly natural_twos?: "in-place" | "in-sets" | "never";
    /** Whether a set is barred from holding a suit twice. */
    readonly distinct_suits: boolean;
    /** Whether wild_limit, wild_gap and distinct_suits bind what is added to a meld too. */
    readonly limits_on_lay_offs?: boolean;
    /** The size at which a meld takes no more lay-offs. */
    readonly full_at: number | "unlimited";
  };
  readonly lay_down: {
    /** Whether the contract's melds must be just the stated size. */
    readonly exact_size: boolean;
    /** Whether a lay-down may have two sets of one rank. */
    readonly same_rank_sets: boolean;
    /** Whether a lay-down may have two runs of a suit that follow on from each other. */
    readonly consecutive_runs: boolean;
    /** Ranks between two runs of a suit; 13 bans them, and 0 leaves it to consecutive_runs. */
    readonly run_gap?: number;
  };
  readonly play: {
    /** Whether a player who is down may lay new melds. */
    readonly new_melds: boolean;
    /** Whether melding may go on in the turn of the lay-down. */
    readonly same_turn: boolean;
    /** Where the natural card may be swapped for a wild one. */
    readonly joker_swap: "never" | "runs" | "runs-and-sets" | "run-ends";
    /** Who may swap, in their own turn after drawing. */
    readonly swap_who?: "down" | "not-down" | "anyone";
    /** Whether a wild card that isn't a joker may be won by a swap. */
    readonly swap_twos?: boolean;
    /** Where that wild card goes: into the hand, onto another meld, or to an end of its run. */
    readonly swapped_joker?: "kept" | "relaid" | "slides";
    /** Whether a player who is down may draw the discard. */
    readonly take_discard_when_down?: boolean;
    /** Whether a player who holds any other card may discard a wild one. */
    readonly discard_wilds?: boolean;
    /** Whether a playable discard may be called "Shanghai!". */
    readonly shanghai_calls: boolean;
  };
  readonly buying: {
    /** Buys for each player. */
    readonly limit: number | "unlimited" | readonly (number | "unlimited")[];
    /** Whether the limit is for the whole game, for each round, or adds up from round to round. */
    readonly per: "game" | "round" | "carried";
    /** Stock cards that come with a buy. */
    readonly penalty: number;
    /** Whether a player may buy back their own discard. */
    readonly own_discard: boolean;
    /** Whether the card under a bought discard, or with "after-draw" a drawn one, is on offer. */
    readonly uncovered: boolean;
    /** Whether a player who is down may buy. */
    readonly when_down: boolean;
    /** Whether the others are asked before the player whose turn it is draws, or after. */
    readonly window?: "before-draw" | "after-draw";
    /** Whether the player whose turn it is gets the discard with no buy, after the first turn. */
    readonly free_discard?: boolean;
  };
  readonly ending: {
    /** How the last card must go; under "all-at-once" the lay-down is the whole hand. */
    readonly last_card: "either" | "discard" | "meld" | "all-at-once" | readonly ("either" | "discard" | "meld" | "all-at-once")[];
    /** Turns after which a round is blocked. */
    readonly turn_limit: number;
    /** Reshuffles in a round, after which an empty stock blocks it. */
    readonly reshuffles: number | "unlimited";
  };
  readonly scoring: {
    /** Score the cards left in hand (lowest wins), or those melded (highest wins). */
    readonly method: "penalty" | "melded";
    /** What each card is worth; those left out keep the base's value. */
    readonly values: {
      readonly "2": number;
      readonly "3": number;
      readonly "4": number;
      readonly "5": number;
      readonly "6": number;
      readonly "7": number;
      readonly "8": number;
      readonly "9": number;
      readonly "10": number;
      readonly J: number;
      readonly Q: number;
      readonly K: number;
      readonly A: number;
      readonly joker: number;
    } & Readonly<Partial<Record<Card, number>>>;
    /** What an ace melded low is worth ("melded" only). */
    readonly low_ace: number | null;
    /** Whether a player who is down also subtracts their hand ("melded" only). */
    readonly down_players_subtract: boolean;
    /** Points in their favour for a player who lays down and goes out in one turn. */
    readonly one_turn_bonus: number;
    /** Points in place of those, if they melded no wild card. */
    readonly one_turn_clean_bonus?: number | "none";
  };
};

export type StartingDeal = {
  readonly rules: TableRules;
  readonly players: number;
  readonly seed: string;
  readonly dealer?: number | null;
  readonly round?: number;
  readonly totals?: readonly number[];
  readonly buys_left?: readonly (number | null)[];
  readonly actions: readonly Action[];
};

export type StartingState = {
  readonly rules: TableRules;
  readonly players: number;
  readonly round: number;
  readonly turns_played: number;
  readonly reshuffles: number;
  readonly step: number;
  readonly dealer: number;
  readonly turn: number;
  readonly to_act: number | null;
  readonly discarder: number | null;
  readonly down_this_turn: boolean;
  readonly perfect_cut: boolean;
  readonly is_over: boolean;
  readonly called: readonly boolean[];
  readonly down: readonly boolean[];
  readonly phase: Phase;
  readonly discards: Cards;
  readonly discarded_by: readonly (number | null)[];
  readonly offer: Card | null;
  readonly table: readonly TableMeld[];
  readonly buys_left: readonly (number | null)[];
  readonly results: readonly RoundResult[];
  readonly opening_totals?: readonly number[];
  readonly totals: readonly number[];
  readonly winners: readonly number[];
  readonly hands: readonly Cards[];
  readonly stock: Cards;
  readonly seed: string;
};

export type Move = {
  readonly seat: number | null;
  readonly actions: readonly Action[];
};

export type Cards = readonly Card[];

export type Rank = "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9" | "10" | "J" | "Q" | "K" | "A";

export type Suit = "C" | "D" | "H" | "S";

export type Kind = "set" | "run";

export type End = "low" | "high";

export type Phase = "draw" | "buy" | "play" | "shanghai" | "round-over" | "game-over";

export type Ending = "out" | "blocked" | "void";

export type Verdict<Reading = Meld | readonly Meld[] | Action> = {
  readonly ok: boolean;
  readonly readings: readonly Reading[];
  readonly violations: readonly Violation[];
  readonly moved?: readonly number[];
};

export type Params = {
  readonly "meld.shape": {
    readonly kind: Kind | null;
    readonly group?: number;
  };
  readonly "meld.size": {
    readonly kind: Kind | null;
    readonly size: number;
    readonly minimum: number;
    readonly group?: number;
  };
  readonly "set.suits": {
    readonly group?: number;
  };
  readonly "run.sequence": {
    readonly problem: "gap" | "repeat" | "order" | "length";
    readonly longest: number;
    readonly missing: readonly Rank[];
    readonly group?: number;
  };
  readonly "run.ace": {
    readonly ace: "high" | "either" | "low";
    readonly group?: number;
  };
  readonly "run.twos": {
    readonly group?: number;
  };
  readonly "meld.jokers": {
    readonly jokers: number;
    readonly limit: number;
    readonly kind?: Kind | null;
    readonly group?: number;
  };
  readonly "meld.stated": {
    readonly kind: Kind | null;
    readonly group?: number;
  };
  readonly "run.wild-gap": {
    readonly gap: number;
    readonly group?: number;
  };
  readonly "meld.copies": {
    readonly card: Card;
    readonly copies: number;
    readonly limit: number;
    readonly group?: number;
  };
  readonly "turn.player": {
    readonly player: number;
    readonly to_act: number;
  };
  readonly "turn.phase": {
    readonly phase: "draw" | "buy" | "play" | "shanghai" | "round-over";
  };
  readonly "turn.draw": {
  };
  readonly "turn.stock-only": {
  };
  readonly "hand.holds": {
  };
  readonly "turn.discard": {
  };
  readonly "discard.wild": {
    readonly card: Card;
  };
  readonly "turn.lay-down": {
  };
  readonly "contract.shape": {
    readonly round: number;
    readonly contract: string;
    readonly group?: number;
  };
  readonly "contract.pure": {
    readonly group?: number;
  };
  readonly "contract.same-rank": {
    readonly rank: Rank;
    readonly groups: readonly number[];
    readonly group?: number;
  };
  readonly "contract.consecutive-runs": {
    readonly suit: Suit;
    readonly groups: readonly number[];
    readonly group?: number;
  };
  readonly "contract.run-gap": {
    readonly suit: Suit;
    readonly groups: readonly number[];
    readonly gap: number;
    readonly group?: number;
  };
  readonly "turn.down": {
  };
  readonly "turn.same-turn": {
  };
  readonly "lay-off.fit": {
    readonly card: Card;
    readonly end: End | null;
    readonly takes: Cards;
  };
  readonly "lay-off.end": {
    readonly ends: readonly End[];
  };
  readonly "lay-off.full": {
    readonly limit: number;
  };
  readonly "lay-off.target": {
    readonly target: number;
    readonly melds: number;
  };
  readonly "turn.new-melds": {
  };
  readonly "swap.allowed": {
    readonly joker_swap: "never" | "runs" | "run-ends";
  };
  readonly "swap.who": {
  };
  readonly "swap.fit": {
    readonly card: Card;
  };
  readonly "swap.twos": {
  };
  readonly "swap.place": {
    readonly places: readonly number[];
  };
  readonly "swap.onward": {
    readonly problem: "kept" | "same" | "other" | "nowhere" | "choose";
  };
  readonly "buy.priority": {
    readonly to_act: number;
  };
  readonly "buy.not-free": {
  };
  readonly "buy.limit": {
    readonly limit: number;
    readonly per: "game" | "round" | "carried";
  };
  readonly "buy.own-discard": {
  };
  readonly "buy.down": {
  };
  readonly "shanghai.calls": {
  };
  readonly "shanghai.playable": {
    readonly card: Card;
  };
  readonly "shanghai.priority": {
    readonly to_act: number;
  };
  readonly "shanghai.cards": {
    readonly minimum: number;
  };
  readonly "shanghai.out": {
  };
  readonly "out.discard": {
  };
  readonly "out.meld": {
  };
  readonly "out.all-at-once": {
    readonly left: number;
  };
  readonly "game.over": {
  };
  readonly "contract.size": {
    readonly kind: Kind | null;
    readonly size: number;
    readonly maximum: number;
    readonly group?: number;
  };
  readonly "meld.pack": {
    readonly kind: Kind | null;
    readonly size: number;
    readonly group?: number;
  };
};

export type Code = keyof Params;
