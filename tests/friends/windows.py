"""Two windows in one process, each with folders of its own."""

from tests.friends.apps import until
from tests.support.driver import Driver
from tictacdice.model.play.snapshot import MatchOver, RoundOver, ToRoll
from tictacdice.model.storage.paths import Paths


class Player(Driver):
    def __init__(self, qtbot, folder, **options):
        self.paths = Paths.within(folder, folder, folder)
        super().__init__(qtbot, self.paths, **options)

    def keys(self, *names):
        self.activate()
        super().keys(*names)

    def wait(self, condition):
        until(condition)

    @property
    def friend(self):
        return self.session.friends.all[-1]

    @property
    def may_act(self):
        state = self.state
        return (
            state.choosing
            or isinstance(state.phase, RoundOver)
            or (isinstance(state.phase, ToRoll) and state.friend.roll_known)
        )

    def open_form(self, name=""):
        self.keys("Ctrl+N")
        self.click(self.page.against.buttons["friend"])
        self.page.name.setText(name)
        return self.page

    def invite(self, relay, game="dice", name="Ada"):
        form = self.open_form(name)
        self.click(form.games.buttons[game], form.friend.role.buttons["invite"])
        form.friend.unfolded.isChecked() or self.click(form.friend.unfolded)
        form.friend.relay.setText(relay.address)
        self.confirm(form)
        return self.friend.code

    def join(self, text, name="Bo"):
        form = self.open_form(name)
        self.click(form.friend.role.buttons["join"])
        form.friend.typed.setText(text)
        self.confirm(form)

    def confirm(self, form):
        asks = not self.session.friends.relays_agreed
        self.click(form.start)
        if asks:
            self.answer("Connect")


def meet(host, guest, relay, game="dice"):
    guest.join(host.invite(relay, game))
    until(lambda: host.window.navigator.playing and guest.window.navigator.playing)
    return host, guest


def mover_first(sides):
    until(lambda: any(side.friend.our_move and side.may_act for side in sides))
    return sorted(sides, key=lambda side: not side.friend.our_move)


def take_turn(side):
    turns = len(side.friend.entry.match.turns)
    side.play_until(lambda: len(side.friend.entry.match.turns) > turns)


def play_out(sides):
    def over():
        return all(isinstance(side.state.phase, MatchOver) for side in sides)

    while not over():
        until(lambda: over() or any(side.may_act for side in sides))
        for side in sides:
            if side.may_act:
                side.step()
