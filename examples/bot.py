"""A bot for both games. docs/programming.md says what it is told.

    pip install websockets
    python3 bot.py ws://localhost:8080/r/CODE/bot?name=Ida
"""

import json
import sys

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


with connect(sys.argv[1]) as socket:
    for text in socket:
        message = json.loads(text)
        if message["type"] != "sight":
            print(message)
        elif message["game"] == "stratego":
            socket.send(json.dumps(stratego(message)))
        else:
            socket.send(json.dumps(invaders(message)))
