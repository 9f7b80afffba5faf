"""Plays ingStr against a built-in bot, from both seats, and prints the score.

Needs Python 3.11 or later and `pip install websockets`:

    python examples/duel.py http://localhost:3000 --deals 5 --bot easy

To write your own player, change `choose`. Start the server with `--rate-limits off`, or its bots pause between moves.
"""

import argparse
import json
import sys
import uuid
from collections.abc import Iterator
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

Json = dict[str, Any]

SHORTEST_WORD = 3
MOVES_A_TURN = 3


def claims(field: list[str]) -> Iterator[tuple[str, Json]]:
    """Each string that stands alone or that one cut frees, with the next command towards claiming it."""
    for string, letters in enumerate(field):
        yield letters, {"type": "identify", "string": string}
        for low in range(len(letters)):
            for high in range(low, len(letters)):
                if rest := letters[:low] + letters[high + 1 :]:
                    cut = {"type": "substring", "string": string, "low": low, "high": high}
                    yield letters[low : high + 1], cut
                    yield rest, cut


def choose(state: Json, seat: int, words: set[str]) -> Json:
    """Goes for the longest word that the moves left can claim."""
    moves_left = state["turn"]["commands_left"]
    found = [
        (word, command)
        for word, command in claims(state["field"])
        if len(word) >= SHORTEST_WORD and word in words and (command["type"] == "identify" or moves_left > 1)
    ]
    if found:
        return max(found, key=lambda claim: (len(claim[0]), claim[1]["type"] == "identify"))[1]
    return {"type": "end" if moves_left == MOVES_A_TURN and seat not in state["ends"] else "end_turn"}


def fetch(url: str, body: Json | None = None) -> str:
    data = None if body is None else json.dumps(body).encode()
    with urlopen(Request(url, data, {"Content-Type": "application/json"})) as response:
        return str(response.read().decode())


def play(server: str, settings: Json, words: set[str]) -> tuple[float, list[str]]:
    """Plays one game in seat 0. Returns its share of the win, and the field that was dealt."""
    room = json.loads(fetch(f"{server}/api/rooms", settings))["room"]
    dealt: list[str] = []
    with connect(f"{server.replace('http', 'ws', 1)}/ws/{room}/play") as socket:
        socket.send(json.dumps({"type": "join", "name": "Python", "key": uuid.uuid4().hex}))
        for frame in socket:
            message = json.loads(frame)
            # A stale command needs nothing: the update that overtook it has been answered too.
            if message["type"] == "refused" and message["code"] not in ("stale", "game_over"):
                raise RuntimeError(message["message"])
            for event in message.get("events", []):
                if event["type"] == "game_over":
                    winners = event["winners"]
                    return (1 / len(winners) if 0 in winners else 0), dealt
            if state := message.get("state"):
                dealt = dealt or state["field"]
                if state["turn"] and state["turn"]["seat"] == 0:
                    command = choose(state, 0, words)
                    request = {"type": "command", "id": uuid.uuid4().hex, "rev": message["rev"], "command": command}
                    socket.send(json.dumps(request))
    raise RuntimeError("the server closed the connection")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("server", help="such as http://localhost:3000")
    parser.add_argument("--deals", type=int, default=5, help="each is played from both seats")
    parser.add_argument("--bot", choices=["easy", "medium", "hard"], default="easy")
    args = parser.parse_args()
    server = args.server.rstrip("/")

    words = set(fetch(f"{server}/api/dictionaries/english/words").upper().split())
    room = {"game": "ingstr", "humans": 1, "bots": [args.bot], "dictionary": "english"}
    total = 0.0
    for deal in range(1, args.deals + 1):
        first, field = play(server, room | {"first": 0, "deal": "balanced"}, words)
        second, _ = play(server, room | {"first": 1, "options": {"field": field, "fair_start": True}}, words)
        print(f"Deal {deal}, {' '.join(field)}: {first:g} going first, {second:g} going second")
        total += first + second
    print(f"Score against {args.bot}: {total:g} of {2 * args.deals}")


if __name__ == "__main__":
    try:
        main()
    except HTTPError as error:
        sys.exit(f"{error.url} answered {error.code}: {error.read().decode()}")
    except (OSError, RuntimeError, ValueError, WebSocketException) as error:
        sys.exit(f"Cannot play: {error}")
