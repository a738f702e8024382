"""A bot for both games, which has its seat back after a break. docs/programming.md says what it is told.

    pip install websockets
    python3 bot.py ws://localhost:8080/r/CODE/bot?name=Ida
"""

import json
import sys
import time

from websockets.exceptions import WebSocketException
from websockets.sync.client import connect


def stratego(sight: dict) -> dict:
    ship = sight["ship"]
    if ship is None:
        # A team with no Core Commander can pick nothing else.
        return {"character": sight["free"][0] if len(sight["free"]) == 1 else "any"}
    prey = [other for other in sight["ships"] if other["battle"] == "win"]
    gate = sight["planet"]["up_gate"]
    # A gate opens only for a ship that has been out of it. No cannon reaches behind it.
    behind = {"x": gate["x"] * 1.2, "y": gate["y"] * 1.2}
    goal = prey[0] if prey else gate if gate["open"] else behind
    return {"move": [goal["x"] - ship["x"], goal["y"] - ship["y"]], "fire": bool(prey)}


def invaders(sight: dict) -> dict:
    x = sight["ship"]["x"]
    bug = min(sight["bugs"], key=lambda bug: abs(bug["x"] - x))
    return {"move": [(bug["x"] - x) / 50, 0], "fire": True, "start": True}


token, comes_back = "", True
while comes_back:
    try:
        with connect(sys.argv[1] + token) as socket:
            for message in map(json.loads, socket):
                if message["type"] == "sight":
                    play = stratego if message["game"] == "stratego" else invaders
                    socket.send(json.dumps(play(message)))
                    continue
                print(message)
                token = "&token=" + message["token"] if "token" in message else token
                comes_back = message.get("reconnect", True)
    except (OSError, WebSocketException) as error:
        print(error)
    time.sleep(1)
