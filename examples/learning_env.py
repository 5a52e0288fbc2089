"""A PettingZoo environment for any rules. It needs `pip install pettingzoo`.

A hand can have millions of lay-downs, so a move is spelled out, a *word* at a step: its type, and
then the values of its JSON. The mask allows just the words that go on to a legal move, and a word
that has no alternative is filled in. So "discard" and "KH" are two steps, and "buy" is one.

The reward, as each round ends, is a seat's lead over the mean of that round's scores.
"""

import random
from functools import lru_cache

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

import shanghai_rules as sh

TYPES = [
    *(sh.DrawDiscard, sh.DrawStock, sh.Buy, sh.Pass, sh.Deal, sh.Discard),
    *(sh.LayDown, sh.LayMeld, sh.LayOff, sh.SwapJoker, sh.CallShanghai),
]
CARD = {card: at for at, card in enumerate(sh.CARDS)}
FIRSTS = [*map(str, sh.CARDS), *sh.Rank]
PHASES = {phase: bytes(phase is each for each in sh.Phase) for phase in sh.Phase}
END = "end"


def spelled(value):
    """The values in an action's JSON, as text. No action's words begin another's."""
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from spelled(item)
        yield END
    else:
        yield str(value)


@lru_cache(maxsize=10_000)  # most moves come up again and again
def with_words(move):
    data = sh.to_data(move)
    del data["type"], data["player"]
    return move, (type(move), *spelled(data))


def counted(cards):
    counts = bytearray(len(CARD))
    for card in cards:
        counts[CARD[card]] += 1
    return counts


@lru_cache(maxsize=1000)
def pictured(meld):
    """A meld's cards, and then the number of the card or rank that it begins with."""
    return bytes([*counted(meld.cards), FIRSTS.index(str(meld.stands_for[0]))])


class ShanghaiEnv(AECEnv):
    metadata = {"name": "shanghai_v0", "render_modes": ["ansi"], "is_parallelizable": False}  # noqa: RUF012

    def __init__(self, rules=sh.MAY_I, players=4, render_mode=None):
        super().__init__()
        self.rules, self.players, self.render_mode = rules, players, render_mode
        self.possible_agents = [f"seat_{seat}" for seat in range(players)]
        self.most_melds = len(rules.pack(players)) // 3
        values = [
            *sh.CARDS,
            *sh.Rank,
            *sh.Kind,
            *sh.End,
            True,
            False,
            None,
            END,
            *range(self.most_melds),
        ]
        self.words = [*TYPES, *dict.fromkeys(map(str, values))]
        self.number = {word: at for at, word in enumerate(self.words)}
        self.rng = random.Random()
        self.reset()
        seen = spaces.Box(-np.inf, np.inf, self.observe("seat_0")["observation"].shape, np.float32)
        mask = spaces.Box(0, 1, (len(self.words),), np.int8)
        agents = self.possible_agents
        self.observation_spaces = {
            a: spaces.Dict(observation=seen, action_mask=mask) for a in agents
        }
        self.action_spaces = {a: spaces.Discrete(len(self.words)) for a in agents}

    def observation_space(self, agent):
        return self.observation_spaces[agent]

    def action_space(self, agent):
        return self.action_spaces[agent]

    def reset(self, seed=None, options=None):
        """`options` may have a "state" to start from."""
        if seed is not None:
            self.rng.seed(int(seed))
        self.agents = self.possible_agents[:]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos = {agent: {} for agent in self.agents}
        start = (options or {}).get("state")
        self._begin(
            start or sh.new_game(self.rules, self.players, seed=f"{self.rng.getrandbits(128):x}")
        )

    def _begin(self, game):
        self.game, self.legal, self.said = game, sh.legal_actions(game), []
        self.pictures = {}  # kept while a move is spelled out
        # The words that may come next, each with its moves and their words, once they are listed.
        self.next = dict.fromkeys(self.legal.types())
        self.agent_selection = self.possible_agents[game.to_act or 0]

    def step(self, action):
        agent = self.agent_selection
        if self.terminations[agent]:
            return self._was_dead_step(action)
        if not 0 <= action < len(self.words) or (word := self.words[action]) not in self.next:
            raise ValueError(f"The mask doesn't allow the action {action}.")
        self._cumulative_rewards[agent] = 0
        self._clear_rewards()
        moves = self.next[word] or [*map(with_words, self.legal.of(word))]
        while len(moves) > 1:
            self.said.append(word)
            self.next, place = {}, len(self.said)
            for move, words in moves:
                self.next.setdefault(words[place], []).append((move, words))
            if len(self.next) > 1:
                return None
            [(word, moves)] = self.next.items()
        return self._play(moves[0][0])

    def _play(self, move):
        before = len(self.game.results)
        self._begin(sh.apply(self.game, move))
        for scores, _, _ in self.game.results[before:]:
            sign = -1 if self.rules.scoring.lowest_wins else 1
            for agent, score in zip(self.agents, scores, strict=True):
                self.rewards[agent] += sign * (score - sum(scores) / self.players)
                self.terminations[agent] = self.game.is_over
        if len(self.game.results) > before:
            self._accumulate_rewards()

    def observe(self, agent):
        """It is made from the seat's view, and from the seat's own unfinished move."""
        if agent not in self.pictures:
            self.pictures[agent] = self._picture(self.possible_agents.index(agent))
        observation, mask = self.pictures[agent].copy(), np.zeros(len(self.words), np.int8)
        if agent == self.agent_selection:
            for word in self.next:
                mask[self.number[word]] = 1
            for place, word in enumerate(self.said, 1):  # how often each was said, and when last
                observation[2 * self.number[word]] += 1
                observation[2 * self.number[word] + 1] = place
        return {"observation": observation, "action_mask": mask}

    def _picture(self, seat):
        """The seat's view as numbers, after two blanks for each word. Seats count from its own."""
        seen = sh.view(self.game, seat)
        counts = bytearray(2 * len(self.words))
        counts += counted(seen.hand) + counted(seen.discards[-1:]) + counted(seen.discards)
        for laid in seen.table:
            counts += pictured(laid.meld)
            counts.append((laid.owner - seat) % self.players)
        counts += bytes((self.most_melds - len(seen.table)) * (len(CARD) + 2))
        counts += PHASES[seen.phase]
        facts = [seen.round, seen.turns_played, seen.stock_size, seen.offer is not None]
        facts.append((seen.turn - seat) % self.players)
        buys = tuple([-1 if left is None else left for left in seen.buys_left])
        for each in (seen.hand_sizes, seen.down, seen.totals, buys):
            facts += each[seat:] + each[:seat]
        picture = np.frombuffer(counts + bytes(len(facts)), np.uint8).astype(np.float32)
        picture[len(counts) :] = facts  # these may not fit in a byte
        return picture

    def render(self):
        return sh.describe(sh.view(self.game, None))

    def close(self):
        """There is nothing to release."""
