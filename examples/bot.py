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

from websockets.sync.client import connect


def choose_move(moves: list[str], legal: list[str]) -> str:
    """Gets the moves so far, such as ["5", "1"], and gives one of the legal ones."""
    return random.choice(legal)


# The site, without any language, and then a room's code or a tournament's.
PLACE = r"http(\S+?)(?:(?:/(?:ar|de|es|fr|pt|uk|zh))?/(?:online|tournament)\S*?(?:room|code)=|/? )(\w{13}|\w{3} ?\w{3})\b"
if not (place := re.search(PLACE, " ".join(sys.argv[2:]))):
    sys.exit(__doc__)
name, site, code = sys.argv[1], place[1], place[2].replace(" ", "").upper()
# With the same secret, a bot that is started again is the same player.
file = Path(f"{code}-{name.encode().hex()}.secret")
secret = file.read_text() if file.exists() else secrets.token_hex(16)
file.write_text(secret)

with connect(f"ws{site}/online/socket") as socket:

    def send(kind: str, **fields: object) -> None:
        socket.send(json.dumps({"type": kind, **fields}))

    send("enter" if len(code) == 13 else "attend", protocol=1, room=code, code=code, secret=secret)
    send("join", secret=secret, person={"name": name})
    answered = None
    for news in map(json.loads, socket):
        if news["type"] == "ping":
            send("pong")
        elif news["type"] == "refused" and news["code"] not in ("stale", "round_over", "too_late"):
            sys.exit(news["message"])
        elif news["type"] == "tournament" and news["role"] == "removed":
            sys.exit("The host has removed me.")
        elif news["type"] == "tournament" and news["phase"] == "over" and news["you"]:
            print(f"The tournament is over. My points: {news['you']['points']}")
            break
        elif news["type"] == "tournament" and news["role"] == "resting":
            send("ready")
        elif news["type"] == "room" and news["you"] and (step := (news["round"], news["moves"], news["ending"])) != answered:
            answered = step
            if news["ending"] and news["kind"] == "link":
                send("again", round=news["round"])
            elif not news["ending"] and news["turn"] == news["you"]:
                send("move", round=news["round"], number=len(news["moves"]) + 1, move=choose_move(list(news["moves"]), news["legal"]))
