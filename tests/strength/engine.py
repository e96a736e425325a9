"""One `hexmoot pipe` process, with the CPU time that it has used and the steps that it has recorded."""
import ctypes
import json
import os
import subprocess
import time
from pathlib import Path
from typing import Any

Json = Any


class Failure(Exception):
    """What ends the benchmark with a message."""


def cpu_clock(process_id: int) -> int:
    clock = ctypes.c_int()
    if ctypes.CDLL(None).clock_getcpuclockid(process_id, ctypes.byref(clock)) != 0:
        raise Failure("this system does not tell another process's CPU time")
    return clock.value


class Engine:
    def __init__(self, program: Path, folder: Path) -> None:
        """It keeps its files in `folder`, and finds none of the user's packages."""
        self.program = program
        self.record = folder / "record.hexmoot"
        self.record_read = 0
        environment = {**os.environ, "HEXMOOT_PATH": "", "XDG_DATA_HOME": str(folder)}
        self.process = subprocess.Popen([program, "pipe"], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                        encoding="utf-8", env=environment, cwd=folder)
        self.clock = cpu_clock(self.process.pid)

    def close(self) -> None:
        self.process.kill()
        self.process.communicate()

    def cpu_seconds(self) -> float:
        return time.clock_gettime(self.clock)

    def request(self, cmd: str, **fields: Json) -> Json:
        """The reply, which may be a refusal."""
        assert self.process.stdin and self.process.stdout
        print(json.dumps({"cmd": cmd, **fields}), file=self.process.stdin, flush=True)
        line = self.process.stdout.readline()
        if not line:
            raise Failure(f"{self.program} ended with status {self.process.wait()}, at '{cmd}' {fields}")
        return json.loads(line)

    def ask(self, cmd: str, **fields: Json) -> Json:
        reply = self.request(cmd, **fields)
        if not reply["ok"]:
            raise Failure(f"{self.program} refused '{cmd}' {fields}: {reply['error']}")
        return reply

    def new_steps(self, seat: int) -> list[Json]:
        """The seat's orders and ends since the last call. Only the record has them all, word for word."""
        self.ask("save", path=str(self.record))
        with self.record.open("rb") as record:
            record.seek(self.record_read)
            lines = [json.loads(line) for line in record if line.startswith((b'{"kind":"order"', b'{"kind":"end"'))]
            self.record_read = record.tell()
        return [line for line in lines if line["seat"] == seat]

    def repeat(self, step: Json) -> None:
        if step["kind"] == "order":
            self.ask("order", player=step["seat"], text=step["text"])
        else:
            self.ask("end", player=step["seat"])
