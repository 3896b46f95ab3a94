import threading

from tictacdice.model.analysis.worker import Priority, Worker


def test_the_live_move_goes_first_and_a_cancelled_answer_is_dropped(app, qtbot):
    worker, answers, started, gate = Worker(), [], threading.Event(), threading.Event()
    running = worker.submit(Priority.REVIEW, lambda: started.set() or gate.wait(), answers.append, worker)
    started.wait()
    worker.submit(Priority.BACKGROUND, lambda: "background", answers.append, worker)
    worker.submit(
        Priority.MOVE,
        threading.current_thread,
        lambda t: answers.append((t.name, threading.current_thread().name)),
        worker,
    )
    running.cancel()
    gate.set()
    qtbot.waitUntil(lambda: "background" in answers)
    worker.stop()
    assert answers == [("worker", "MainThread"), "background"]
