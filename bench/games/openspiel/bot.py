"""OpenSpiel's MCTSBot at Ultimate: it answers each line of moves with a line of JSON.

Usage: bot.py MILLISECONDS_A_MOVE
"""

import json
import sys
from time import perf_counter
from typing import TypedDict

import pyspiel
from notation import ULTIMATE, is_choosing_a_board, play, ultimate_moves

# As in OpenSpiel's own example.
EXPLORATION = 2.0
MEMORY_MB = 1000
SEED = 1


class Answer(TypedDict):
    move: str
    ms: float


def timed_bot(game: pyspiel.Game, ms: float) -> pyspiel.MCTSBot:
    return pyspiel.MCTSBot(
        game,
        pyspiel.RandomRolloutEvaluator(n_rollouts=1, seed=SEED),
        uct_c=EXPLORATION,
        max_simulations=0,
        max_memory_mb=MEMORY_MB,
        solve=True,
        seed=SEED,
        verbose=False,
        max_wall_clock_time=ms / 1000,
    )


def answer(bot: pyspiel.MCTSBot, state: pyspiel.State, last_move: str) -> Answer:
    """One search, with the whole time, gives both a free board and its square."""
    choices = ultimate_moves(state, last_move)
    actions: list[int] = []
    ms = 0.0
    # It searches again only where it stopped at once, with a single board to choose.
    while actions not in choices.values():
        start = perf_counter()
        node = bot.mcts_search(state)
        ms += (perf_counter() - start) * 1000
        for _ in range(2 if is_choosing_a_board(state) else 1):
            if node.children:
                node = node.best_child()
                actions.append(node.action)
                state.apply_action(node.action)
    move = next(name for name in choices if choices[name] == actions)
    return {"move": move, "ms": ms}


def main() -> None:
    game = pyspiel.load_game(ULTIMATE)
    bot = timed_bot(game, float(sys.argv[1]))
    for line in sys.stdin:
        state, last_move = game.new_initial_state(), ""
        for move in line.split():
            play(state, ultimate_moves(state, last_move)[move])
            last_move = move
        print(json.dumps(answer(bot, state, last_move)), flush=True)


if __name__ == "__main__":
    main()
