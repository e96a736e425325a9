"""Online play, on the loopback address.

client.jsonl is what the release's own client sent in one short game. It is sent to this build's server, whose messages
have to have the members that the release's had. The same game is also played through this build's `join --pipe`.
"""

import hashlib
import json
import socket
import ssl
import threading
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urlsplit

from .build import PATIENCE_SECONDS, Broken, Build, Json, json_line, read_json_lines, write_json_lines
from .facts import check_facts, freeze_facts, members
from .pipe import POSITION, reply_facts

# Each is a seat, and a request to its `join --pipe`.
GAME: list[tuple[int, Json]] = [
    (1, {"cmd": "wait"}),
    (1, {"cmd": "legal", "prefix": "move"}),
    (1, {"cmd": "order", "text": "fly B2", "refused": True}),
    (2, {"cmd": "wait"}),
    (2, {"cmd": "order", "text": "move F4 F3", "player": 2}),
    (2, {"cmd": "chat", "text": "Good luck"}),
    (1, {"cmd": "chat", "text": "And to you", "to": 2}),
    (1, {"cmd": "draw"}),
    (1, {"cmd": "table"}),
    (2, {"cmd": "draw", "action": "decline"}),
    (1, {"cmd": "order", "text": "move B2 B1"}),
    (1, {"cmd": "undo"}),
    (1, {"cmd": "order", "text": "move B2 B3"}),
    (1, {"cmd": "state"}),
    (1, {"cmd": "end"}),
    (1, {"cmd": "reopen"}),
    (1, {"cmd": "end"}),
    (2, {"cmd": "state"}),
    (2, {"cmd": "end"}),
    (1, {"cmd": "events"}),
    (1, {"cmd": "state"}),
]


class Connection:
    """A client's end of the protocol. It keeps all that the server has sent."""

    def __init__(self, link: str) -> None:
        address = urlsplit(link)
        port = address.port or 0
        self.game, self.secret, fingerprint = address.path.split("/")[1:]
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        context.minimum_version = ssl.TLSVersion.TLSv1_3
        context.check_hostname, context.verify_mode = False, ssl.CERT_NONE  # a link pins the certificate instead
        self.socket = context.wrap_socket(socket.create_connection(("127.0.0.1", port), PATIENCE_SECONDS))
        if hashlib.sha256(self.socket.getpeercert(True) or b"").hexdigest() != fingerprint:
            raise Broken("the link's fingerprint is not the SHA-256 of the server's certificate")
        self.lines = self.socket.makefile(encoding="utf-8")
        self.received: list[Json] = []

    def latest(self, member: str) -> Json:
        return next((message[member] for message in reversed(self.received) if member in message), None)

    def ask(self, message: Json) -> Json:
        """Sends a message, with this game's values in place of those that were recorded. Returns the answer."""
        own = {"game": self.game, "secret": self.secret, "go": self.latest("go")}
        self.socket.sendall(json_line({name: own.get(name, value) for name, value in message.items()}).encode())
        answer = {"hello": "update", "ping": "pong"}.get(message["cmd"], "reply")
        for line in self.lines:
            self.received.append(json.loads(line))
            if self.received[-1].get("kind") in (answer, "goodbye"):
                return self.received[-1]
        raise Broken(f"the server hangs up after {message}")

    def do(self, message: Json, ok: bool = True) -> None:
        answer = self.ask(message)
        if answer["kind"] == "goodbye" or answer.get("ok", True) != ok:
            raise Broken(f"the server answers {message} with {answer}")


def serve_game(build: Build, folder: Path, name: str) -> Json:
    """It has the release's own fog mod, since a later one may hide more."""
    write_json_lines(build.scratch / "position.json", [POSITION])
    build.run("new", "surge", name, "--mod", str(folder / "mods" / "fog"), "--position", "position.json",
              "--seed", "1", "--set", "turn_limit=1", "--deadline", "48h")
    return build.serve(name)


def play(build: Build, links: list[str]) -> Iterator[str]:
    clients = [build.start("join", link, "--pipe", "--name", f"Seat {seat}") for seat, link in enumerate(links, 1)]
    for client in clients:
        client.do(cmd="state")
    for seat, request in GAME:
        yield from reply_facts("join --pipe", clients[seat - 1], [request])


def relay(listener: socket.socket, link: str, seat: int, sent: list[Json]) -> None:
    """Stands between one client and the server, and notes what the client says."""
    client, _ = listener.accept()
    server = Connection(link)
    for line in client.makefile(encoding="utf-8"):
        message = json.loads(line)
        noted = {name: "" if name in ("game", "secret", "go") else value for name, value in message.items()}
        seen = len(server.received)
        sent.append({"seat": seat, "message": noted, "ok": server.ask(message).get("ok", True)})
        client.sendall("".join(map(json_line, server.received[seen:])).encode())


def record_client(build: Build, folder: Path) -> list[Json]:
    build.tool("openssl", "req", "-x509", "-newkey", "ed25519", "-nodes", "-subj", "/CN=relay", "-keyout", "relay.key",
               "-out", "relay.pem")
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(build.scratch / "relay.pem", build.scratch / "relay.key")
    fingerprint = hashlib.sha256(ssl.PEM_cert_to_DER_cert((build.scratch / "relay.pem").read_text())).hexdigest()
    sent: list[Json] = []
    links = []
    for seat, link in enumerate(serve_game(build, folder, "recorded.hexmoot")["links"], 1):
        listener = context.wrap_socket(socket.create_server(("127.0.0.1", 0)), server_side=True)
        threading.Thread(target=relay, args=(listener, link, seat, sent), daemon=True).start()
        game, secret, _ = urlsplit(link).path.split("/")[1:]
        links.append(f"hexmoot://127.0.0.1:{listener.getsockname()[1]}/{game}/{secret}/{fingerprint}")
    list(play(build, links))
    return list(sent)


def undo_in_public(build: Build, hello: Json) -> Connection:
    """Takes back an order whose events have been sent, in a game that has units."""
    build.run("new", "wargame", "undone.hexmoot", "--seed", "1")
    seat = Connection(build.serve("undone.hexmoot")["links"][0])
    seat.do(hello)
    seat.do({"cmd": "order", "serial": 1, "go": "", "text": "move 1Arm I6", "parsed": True})
    seat.do({"cmd": "undo", "serial": 2, "go": ""})
    return seat


def pause_and_resign(build: Build, hello: Json) -> list[Connection]:
    """Would end the recorded game early, so it has one of its own. A spectator chats meanwhile."""
    build.run("new", "connect", "resigned.hexmoot", "--deadline", "48h")
    build.run("deadline", "resigned.hexmoot", "--pause")
    served = build.serve("resigned.hexmoot")
    seat, spectator = Connection(served["links"][0]), Connection(served["spectators"])
    spectator.do(hello)
    spectator.do({"cmd": "chat", "serial": 1, "text": "Who is ahead?"})
    seat.do(hello)
    seat.do({"cmd": "resign", "serial": 1})
    return [seat, spectator]


def resign_by_pipe(build: Build) -> Iterator[str]:
    build.run("new", "connect", "given_up.hexmoot", "--deadline", "48h")
    build.run("deadline", "given_up.hexmoot", "--pause")
    served = build.serve("given_up.hexmoot")
    spectator, seat = (build.start("join", link, "--pipe") for link in (served["spectators"], served["links"][0]))
    yield from reply_facts("join --pipe", spectator, [{"cmd": "chat", "text": "Who is ahead?"}, {"cmd": "table"}])
    yield from reply_facts("join --pipe", seat, [{"cmd": "resign", "player": 1}])


def server_facts(build: Build, folder: Path, recorded: list[Json]) -> Iterator[str]:
    served = serve_game(build, folder, "replayed.hexmoot")
    seats = [Connection(link) for link in served["links"]]
    hello = recorded[0]["message"]

    # What `join --pipe` never sends: a window's request for frames, a ping, a refused order, and a wrong secret.
    spectator, stranger, returning = (Connection(served["spectators"]) for _ in range(3))
    spectator.do({**hello, "frames": True})
    spectator.do({"cmd": "ping"})
    spectator.do({"cmd": "order", "serial": 1, "go": "", "text": "move B2 B1"}, ok=False)
    stranger.secret = "0" * len(stranger.secret)
    stranger.ask(hello)

    for line in recorded:
        seats[line["seat"] - 1].do(line["message"], line["ok"])
    spectator.do({"cmd": "sync", "serial": 2})
    returning.do({**hello, "rules": spectator.latest("rules"), "heard": spectator.latest("heard")})
    elsewhere = (undo_in_public(build, hello), *pause_and_resign(build, hello))
    for connection in (*seats, spectator, stranger, returning, *elsewhere):
        for message in connection.received:
            yield from members(f"server {message['kind']} ", message)


def facts(build: Build, folder: Path) -> Iterator[str]:
    yield from server_facts(build, folder, read_json_lines(folder / "client.jsonl"))
    yield from play(build, serve_game(build, folder, "joined.hexmoot")["links"])
    yield from resign_by_pipe(build)


def freeze(build: Build, folder: Path) -> None:
    write_json_lines(folder / "client.jsonl", record_client(build, folder))
    freeze_facts(folder / "network.txt", facts(build, folder))


def check(build: Build, folder: Path) -> None:
    check_facts(folder / "network.txt", facts(build, folder))
