"""The options, compiled into a few small values that answer questions.

Nothing in the judges, the searches or the bots reads an option. They ask one of these values:

| Value | What it knows |
|---|---|
| `Wilds` | which cards are wild, and where one is natural |
| `MeldRules` | what makes a meld, and how far a meld may grow |
| `Goal`, with its `Bans` | one choice of the round's contract, and the melds that can't be laid together |
| `LastCardRules` | how a hand may be emptied |
| `TurnRules`, `SwapRules`, `BuyRules` | what a player may do. Each `against_` gives a refusal or `None` |
| `DealRules` | the pack, and who deals and cuts |
| `Points` | what cards and bonuses are worth |

A `Referee` holds them all for one round.
"""  # noqa: E501
