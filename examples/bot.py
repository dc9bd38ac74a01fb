"""A bot that plays in a tournament, or in a friend's room. Change choose_move to make it better.

    pip install websockets
    python bot.py NAME http://127.0.0.1:3000 CODE    # a tournament, by its code
    python bot.py NAME "LINK"                        # a tournament or a room, by its link
"""

import json
import random
import re
import secrets
import sys
from pathlib import Path

from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.sync.client import ClientConnection, connect

CLOSED = "The connection has closed. Start me again to carry on."


def choose_move(moves: list[str], legal: list[str]) -> str:
    """Gets the moves so far, such as ["5", "1"], and gives one of the legal ones."""
    return random.choice(legal)


def play(socket: ClientConnection, name: str, code: str) -> None:
    def send(kind: str, **fields: object) -> None:
        socket.send(json.dumps({"type": kind, **fields}))

    # With the same secret, a bot that is started again is the same player.
    file = Path(f"{code}-{name.encode().hex()}.secret")
    secret = file.read_text() if file.exists() else secrets.token_hex(16)
    send("enter" if len(code) == 13 else "attend", protocol=1, room=code, code=code, secret=secret)
    answered, is_in = "", False
    for news in map(json.loads, socket):
        kind, you, step = news["type"], news.get("you"), repr([news.get(key) for key in ("round", "moves", "ending")])
        if you and not is_in:
            print(f"I'm in as {name}. Ctrl+C stops me.", flush=True)
            file.write_text(secret)
            is_in = True
        if kind in ("room", "tournament") and not is_in:
            send("join", secret=secret, person={"name": name})
        elif kind == "ping":
            send("pong")
        elif kind == "refused" and news["code"] not in ("stale", "round_over", "too_late"):
            sys.exit(news["message"])
        elif news.get("role") == "removed":
            sys.exit("The host has removed me.")
        elif news.get("phase") == "over" and you:
            return print(f"The tournament is over. My points: {you['points']}. Start me again if it is run again.")
        elif news.get("role") == "resting":
            send("ready")
        elif kind == "room" and you and step != answered:
            answered, number = step, len(news["moves"]) + 1
            if news["ending"] and news["kind"] == "link":
                send("again", round=news["round"])
            elif not news["ending"] and news["turn"] == you:
                send("move", round=news["round"], number=number, move=choose_move(news["moves"], news["legal"]))
    sys.exit(CLOSED)


# The site, without any language or page, and then a room's code or a tournament's.
PLACE = r"http(s?://[^/\s]+\S*?)(?:(?:/(?:ar|de|es|fr|pt|uk|zh))?/(?:online|tournament)\S*?)?/?(?:room=|code=| )(\w{13}|\w{3} ?\w{3})\b"
if not (place := re.search(PLACE, " ".join(sys.argv[2:]))):
    sys.exit(__doc__)
try:
    with connect(f"ws{place[1]}/online/socket") as opened:
        play(opened, sys.argv[1], place[2].replace(" ", "").upper())
except ConnectionClosed:
    sys.exit(CLOSED)
except (OSError, WebSocketException) as error:
    sys.exit(f"I can't reach http{place[1]}: {error}")
except KeyboardInterrupt:
    pass
