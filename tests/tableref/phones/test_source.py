from random import Random

import pytest

from tableref.phones.source import PhoneSource, Shot
from vision.capture import Trouble


class Phone:
    """A source, with a clock that the test moves."""

    def __init__(self, jpeg):
        self.now, self.told, self.jpeg = 50.0, [], jpeg
        self.source = PhoneSource(self.told.append, lambda: self.now)

    def send(self, *times, after=0.1, run="first", level=128):
        self.now += after
        self.source.receive(run, [Shot(taken, self.jpeg(level)) for taken in times])

    def times(self):
        return [frame.t for frame in iter(lambda: self.source.read(0), None)]


@pytest.fixture
def phone(jpeg):
    return Phone(jpeg)


def test_no_delay_changes_the_time_between_frames(phone):
    random, taken, seen = Random(1), [7 + index / 30 for index in range(300)], []
    for start in range(0, 300, 6):
        phone.send(*taken[start : start + 6], after=random.choice((0, 0.2, 0.4, 1.5)))
        seen += phone.times()
    assert [t - seen[0] for t in seen] == pytest.approx([t - taken[0] for t in taken], abs=1e-9)
    assert (phone.source.rate, phone.source.jitter) == pytest.approx((30, 0), abs=1e-6)


def test_a_batch_that_is_sent_again_is_seen_once(phone):
    phone.send(1.0, 1.1)
    phone.send(1.0, 1.1, 1.2)
    assert len(phone.times()) == 3


def test_a_burst_is_no_backlog_until_it_has_waited(phone):
    phone.send(*(index / 30 for index in range(12)))
    assert phone.source.waiting == 0
    phone.now += 1
    assert phone.source.waiting == 12
    phone.send(1.0, after=2.5)
    assert (phone.source.dropped, len(phone.times())) == (12, 1)


@pytest.mark.parametrize(("run", "taken", "away"), [("reloaded", 0.3, 1.0), ("first", 100.1, 60.0)])
def test_after_a_reload_or_a_sleep_the_gap_is_as_long_as_it_was(phone, run, taken, away):
    phone.send(100.0)
    (before,) = phone.times()
    phone.send(taken, after=away, run=run)
    assert phone.times() == pytest.approx([before + away])


def test_it_says_once_what_to_check_when_no_phone_comes(phone):
    assert (phone.times(), phone.told) == ([], [])
    phone.now += 31
    assert (phone.times(), phone.times(), phone.source.trouble) == ([], [], None)
    (line,) = phone.told
    assert all(word in line for word in ("same Wi-Fi", "firewall", "guest network"))


def test_silence_and_darkness_are_troubles_that_pass(phone):
    phone.send(0.0)
    phone.times()
    phone.now += 4
    assert (phone.times(), phone.source.trouble) == ([], Trouble.AWAY)
    phone.send(4.0, 5.5, level=3)
    assert (phone.times(), phone.times(), phone.source.trouble) == ([], [], Trouble.DARK)
    phone.send(5.6)
    assert (len(phone.times()), phone.source.trouble, phone.told[-1]) == (
        1,
        None,
        "phone: the picture is back",
    )
