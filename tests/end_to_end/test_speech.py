"""Read aloud in the real program, through a real speech-dispatcher."""

import shutil

import pytest

from tests.support.desktop import CHECKOUT
from tests.support.voices import read_a_roll_aloud, speech_server


@pytest.mark.skipif(not shutil.which("speech-dispatcher"), reason="needs speech-dispatcher")
def test_it_reads_a_roll_aloud_and_quits_cleanly(screen, paths, monkeypatch):
    # The dice stay unheard, whatever sound server this computer has.
    monkeypatch.setenv("PULSE_SERVER", f"unix:{paths.settings.parent}/none")
    with speech_server(screen, monkeypatch) as said:
        read_a_roll_aloud(screen, paths, said, *CHECKOUT)
