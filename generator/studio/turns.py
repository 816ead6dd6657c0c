"""Taking turns at the pipeline.

A PDF embeds recurring art by its identity, and two threads that fill a cache at once each get an object of their own.
Python would run only one of the threads at a time anyway.
"""

import threading


class Turns:
    """A lock that goes to whoever is waiting, and not back to the thread that has just let go."""

    def __init__(self) -> None:
        self._next, self._working = threading.Lock(), threading.Lock()

    def __enter__(self) -> None:
        with self._next:
            self._working.acquire()

    def __exit__(self, *_: object) -> None:
        self._working.release()

    def give_way(self) -> None:
        """Called between pages, so that a long build doesn't hold up a short one."""
        self.__exit__()
        self.__enter__()


TURNS = Turns()
