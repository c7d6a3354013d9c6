"""The parsers, against frames that others captured or published, and against noise."""

import json
import re
from random import Random

import pytest

from drivers.readers import eccel, feig, jsonl, pn532
from drivers.readers.families import FAMILIES
from drivers.readers.frames import Parser
from drivers.readers.talk import BadReply
from tests.support import needs

GOOD = {
    "pn532": pn532.frame(bytes.fromhex("d54b01010044000704087a04042019")),
    "eccel": eccel.frame(bytes.fromhex("00030100040e3bd2286b85")),
    "feig": feig.frame(bytes.fromhex("00b0000103d1e00402000001aa76")),
    "jsonl": jsonl.frame({"id": 1, "antenna": 1, "tags": ["040e3bd2286b85"]}),
}


def published(family):
    sections = needs.shared("device-frames.md").read_text().split("\n## ")
    rows = (
        re.findall(r"^\| (.*?) \| `(.*?)` \|", text, re.M) for text in sections if text.startswith(family)
    )
    return [(what, bytes.fromhex(frame)) for found in rows for what, frame in found]


def payload_of(protocol, frame):
    (payload,) = Parser(FAMILIES[protocol].framing).feed(frame)
    return payload


def test_the_published_pn532_frames_parse_and_rebuild():
    frames = published("PN532")
    assert len(frames) == 40
    signals = {pn532.ACK: pn532.ACK_PAYLOAD, pn532.NACK: pn532.NACK_PAYLOAD}
    for what, frame in frames:
        payload = payload_of("pn532", frame)
        assert payload == signals[frame] if frame in signals else pn532.frame(payload) == frame, what


def test_the_published_pn532_replies_give_their_tags():
    replies = [payload_of("pn532", frame) for _, frame in published("PN532")]
    assert [pn532.targets(reply) for reply in replies if reply.startswith(b"\xd5\x4b")] == [
        ["04087a04042019"],
        [],
        ["04416d412b0289"],
        ["047bcb51962280"],
        ["6e8ae2b0"],
        ["8a4cb512"],
        ["0416c6c2d73881"],
        ["04112233445566"],
        ["040e3bd2286b85", "040f43d2286b85"],
        ["6e8ae2b0", "8a4cb512"],
        ["04112233445566", "040f43d2286b85"],
    ]


def test_the_published_feig_frames_parse_and_rebuild_byte_for_byte():
    frames = published("FEIG")
    assert len(frames) == 17
    for what, frame in frames:
        assert feig.frame(payload_of("feig", frame), advanced=frame[0] == 2) == frame, what
    replies = [payload_of("feig", frame) for what, frame in frames if re.match("RX (one|two) tag", what)]
    assert [feig.inventory(reply[3:]) for reply in replies] == [
        ["e01680ff08005024"],
        ["e00402000001aa76"],
        ["e004015012345678", "e00401509abcdef0"],
    ]


def test_the_published_eccel_frames_parse_and_rebuild():
    frames = published("Eccel")
    assert len(frames) == 10
    for what, frame in frames:
        assert eccel.frame(payload_of("eccel", frame)) == frame, what


def test_a_long_pn532_frame_is_extended():
    payload = b"\xd5\x01" + bytes(range(256))
    assert payload_of("pn532", pn532.frame(payload)) == payload


@pytest.mark.parametrize("protocol", GOOD)
def test_a_frame_may_come_a_byte_at_a_time(protocol):
    parser, frame = Parser(FAMILIES[protocol].framing), GOOD[protocol]
    payloads = [payload for byte in frame * 2 for payload in parser.feed(bytes([byte]))]
    assert payloads == [payload_of(protocol, frame)] * 2


@pytest.mark.parametrize("protocol", ["pn532", "eccel", "feig"])
def test_no_flipped_bit_changes_a_payload(protocol):
    frame = GOOD[protocol]
    for bit in range(len(frame) * 8):
        damaged = (int.from_bytes(frame) ^ 1 << bit).to_bytes(len(frame))
        assert Parser(FAMILIES[protocol].framing).feed(damaged) in ([], [payload_of(protocol, frame)])


def garbage(dice, frame):
    pieces = [dice.randbytes(dice.randrange(40)), frame[: dice.randrange(len(frame) - 2)], frame[3:]]
    pieces += [bytes([dice.choice(frame)]) * dice.randrange(30), b'{"a":' + b"[" * dice.randrange(1100)]
    return b"".join(dice.choices(pieces, [8, 8, 4, 4, 0.2], k=dice.randrange(1, 5)))


@pytest.mark.parametrize("protocol", GOOD)
def test_a_good_frame_is_read_after_any_garbage(protocol):
    dice, frame = Random(protocol), GOOD[protocol]
    for _ in range(500):
        parser, stream = Parser(FAMILIES[protocol].framing), garbage(dice, frame)
        cut = dice.randrange(len(stream) + 1)
        parser.feed(stream[:cut])
        parser.feed(stream[cut:])
        assert payload_of(protocol, frame) in parser.feed(frame)


@pytest.mark.parametrize("protocol", GOOD)
def test_endless_bytes_cost_bounded_memory(protocol):
    dice, parser = Random(1), Parser(FAMILIES[protocol].framing)
    for flood in (dice.randbytes, lambda n: GOOD[protocol][:5] * (n // 5), lambda n: b"\xff" * n):
        for _ in range(5):
            parser.feed(flood(2000))
            assert len(parser.held) < 1100


def nonsense(protocol, dice, request):
    """A well-framed reply to the right command, with anything in it."""
    asked = payload_of(protocol, request)
    data = bytes(
        dice.choices([0, 1, 2, 3, 4, 5, 7, 0x20, 0x24, 0x94, 0xFF], k=dice.choice([0, 1, 1, 2, 9, 10, 13]))
    )
    if protocol == "jsonl":
        junk = [None, 1, True, -1, 1e99, "x", [], {}, [None], ["zz"], [["04"]], ["040e3bd2286b85"]]
        keys = dice.sample(["antenna", "tags", "antennas", "error"], 3)
        return json.dumps({"id": json.loads(asked)["id"]} | {key: dice.choice(junk) for key in keys}).encode()
    if protocol == "eccel":
        return bytes([dice.choice([0, 0, 0, 0, 0xFE, 0xFF]), asked[0]]) + data
    return (bytes([0xD5, asked[1] + 1]) if protocol == "pn532" else asked[:2]) + data


@pytest.mark.parametrize("protocol", GOOD)
def test_nonsense_in_a_good_frame_is_refused_and_every_talk_ends(protocol):
    dice, refused = Random(2), 0
    for _ in range(1500):
        driver = FAMILIES[protocol]()
        talk = dice.choice([driver.start(), driver.scan(1), driver.scan(1)])
        tags = []
        try:
            ask = next(talk)
            for _ in range(200):
                reply = nonsense(protocol, dice, ask.request) if ask.answers else b""
                if not ask.answers or ask.answers(reply):
                    ask = talk.send(reply)
            pytest.fail("the talk went on for ever")
        except BadReply:
            refused += 1
        except StopIteration as end:
            tags = end.value or []
        assert all(re.fullmatch("[0-9a-f]{8,20}", tag) for tag in tags)
    assert refused > 100
