"""The one thread for slow work."""

import threading
from collections.abc import Callable
from enum import IntEnum
from typing import Any, TypeVar

from msgspec import Struct
from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import isValid

from tictacdice.engine.errors import Problem

T = TypeVar("T")


class Priority(IntEnum):
    MOVE = 0
    ADVICE = 1
    REVIEW = 2
    BACKGROUND = 3


class Job(Struct, eq=False):
    priority: Priority
    work: Callable[[], Any]
    deliver: Callable[[Any], None]
    owner: QObject
    cancelled: bool = False

    @property
    def wanted(self) -> bool:
        return not self.cancelled and isValid(self.owner)

    def cancel(self) -> None:
        """The answer, if one still comes, is dropped."""
        self.cancelled = True


class Worker(QObject):
    _finished = Signal(object, object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._queue: list[Job] = []
        self._undelivered: set[Job] = set()
        self._wake = threading.Condition()
        self._thread: threading.Thread | None = None
        self._stopping = False
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def submit(
        self, priority: Priority, work: Callable[[], T], deliver: Callable[[T | Problem], None], owner: QObject
    ) -> Job:
        """`deliver` runs later on the main thread, with the answer or the `Problem` that stopped it.

        The job ends with its `owner`.
        """
        job = Job(priority, work, deliver, owner)
        self._undelivered.add(job)
        with self._wake:
            self._queue.append(job)
            self._wake.notify()
        if self._thread is None:
            self._thread = threading.Thread(target=self._serve, name="worker", daemon=True)
            self._thread.start()
        return job

    def cancel(self, owner: QObject) -> None:
        for job in self._undelivered:
            if job.owner is owner:
                job.cancel()

    def stop(self) -> None:
        with self._wake:
            self._stopping = True
            self._wake.notify()
        if self._thread:
            self._thread.join()

    def _serve(self) -> None:
        while True:
            with self._wake:
                self._wake.wait_for(lambda: self._queue or self._stopping)
                if self._stopping:
                    return
                job = min(self._queue, key=lambda waiting: waiting.priority)
                self._queue.remove(job)
            try:
                answer = job.work() if job.wanted else None
            except Exception as error:
                answer = error
            self._finished.emit(job, answer)

    def _deliver(self, job: Job, answer: object) -> None:
        self._undelivered.remove(job)
        if self._stopping or not job.wanted:
            return
        if isinstance(answer, Exception) and not isinstance(answer, Problem):
            raise answer
        job.deliver(answer)
