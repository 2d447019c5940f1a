"""Processor time, user and system, for the command and for a peer."""

import math
import multiprocessing
import resource
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from multiprocessing.connection import Connection

from cases import Case, count_to_two, maze

PEER_MEMORY = 4 << 30


def processor_seconds(who: int) -> float:
    usage = resource.getrusage(who)
    return usage.ru_utime + usage.ru_stime


@dataclass
class Clock:
    """Adds up the seconds of a peer on one case, and ends its process if solving reaches the cap."""

    cap: float
    alone: float = 0  # Solving alone.
    total: float = 0  # Loading and solving.

    @contextmanager
    def loading(self) -> Iterator[None]:
        began = processor_seconds(resource.RUSAGE_SELF)
        yield
        self.total += processor_seconds(resource.RUSAGE_SELF) - began

    @contextmanager
    def solving(self) -> Iterator[None]:
        # No Python handler runs inside a solver, so this relies on SIGPROF being fatal.
        signal.setitimer(signal.ITIMER_PROF, max(self.cap - self.alone, 1e-6))
        began = processor_seconds(resource.RUSAGE_SELF)
        yield
        seconds = processor_seconds(resource.RUSAGE_SELF) - began
        signal.setitimer(signal.ITIMER_PROF, 0)
        self.alone += seconds
        self.total += seconds

    def is_capped(self) -> bool:
        return self.alone >= self.cap


# It answers with the line that the command would print.
Peer = Callable[[Case, Clock], str]


def time_command(question: str, cases: list[Case]) -> tuple[list[str], float]:
    """The answers, and the seconds to read, answer and print all the cases."""
    # The command has no question for uniqueness alone.
    ask = count_to_two() if question == "unique" else partial(maze, question, "--jobs", 1)
    copies = 1
    while True:
        began = processor_seconds(resource.RUSAGE_CHILDREN)
        answers = ask(cases=cases * copies)
        seconds = processor_seconds(resource.RUSAGE_CHILDREN) - began
        # In a run this long, starting the process hardly counts.
        if seconds > 0.5:
            return answers[: len(cases)], seconds / copies
        copies = math.ceil(copies / max(seconds, 1e-3))


def serve(peer: Peer, cases: list[Case], cap: float, results: Connection) -> None:
    resource.setrlimit(resource.RLIMIT_AS, (PEER_MEMORY, PEER_MEMORY))
    peer(Case(["S.", ".D"], 2), Clock(cap=60))  # Start-up happens here, and is not counted.
    for case in cases:
        clock = Clock(cap)
        results.send((peer(case, clock), clock))


def time_peer(peer: Peer, cases: list[Case], answers: list[str], cap: float) -> list[Clock]:
    """The seconds for each case. One that reaches the cap counts as the cap."""
    times: list[Clock] = []
    while len(times) < len(cases):
        receiver, sender = multiprocessing.Pipe(duplex=False)
        arguments = (peer, cases[len(times) :], cap, sender)
        process = multiprocessing.Process(target=serve, args=arguments, daemon=True)
        process.start()
        sender.close()
        try:
            for case, expected in zip(cases[len(times) :], answers[len(times) :], strict=True):
                answer, clock = receiver.recv()
                if answer != expected:
                    raise SystemExit(f"{peer} says {answer}, and the command {expected}:\n{case}")
                times.append(clock)
        except EOFError:
            process.join()
            if process.exitcode != -signal.SIGPROF:
                raise SystemExit(f"{peer} failed or ran out of memory:\n{case}") from None
            times.append(Clock(cap, alone=cap, total=cap))
        process.join()
    return times
