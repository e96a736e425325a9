#!/usr/bin/env python3
"""A player for any ruleset, to start your own from. It gives up to three orders in a go, a word at a time, at random.

    hexmoot sim connect --program mine='python3 player.py' --seats mine,easy --rotate

Requests go to standard output, and replies come on standard input. Anything else belongs on standard error.
"""
import json
import random
from typing import Any

ORDERS_IN_A_GO = 3


def ask(cmd: str, **fields: Any) -> Any:
    print(json.dumps({"cmd": cmd, **fields}), flush=True)
    return json.loads(input())


def choose_order(chance: random.Random) -> str | None:
    """Replace this with something cleverer."""
    text = ""
    while not (legal := ask("legal", prefix=text))["complete"]:
        words = [word for word in legal["next"] if word not in ("resign", "capitulate", "surrender")]
        if not words:
            return None
        text += " " + chance.choice(words).split("..")[0]  # a run of numbers is one word
    return text


def main() -> None:
    go, given = None, 0
    while ask("wait") and not (view := ask("state")["state"])["result"]:
        if go != (view["turn"], view["phase"]):
            go, given = (view["turn"], view["phase"]), 0
        order = choose_order(random.Random(view["hash"]))  # so that a seed gives the same games again
        has_ended = (not order or given >= ORDERS_IN_A_GO) and ask("end")["ok"]
        if order and not has_ended:
            given += ask("order", text=order)["ok"]


if __name__ == "__main__":
    main()
