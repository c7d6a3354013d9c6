"""The examples in docs/readers.md are true."""

import json
import re

from drivers.readers.frames import Parser
from drivers.readers.jsonl import FRAMING, JsonLines
from tests.support.needs import ROOT

PAGE = (ROOT / "docs" / "readers.md").read_text()


def test_the_python_example_runs():
    (example,) = re.findall(r"```python\n(.*?)```", PAGE, re.S)
    exec(example, {})


def test_a_reader_that_answers_as_the_page_says_is_understood():
    requests, replies = re.findall(r"^> (.*)", PAGE, re.M), re.findall(r"^< (.*)", PAGE, re.M)
    driver, results = JsonLines(), []
    for talk, request, reply in zip(
        (driver.count_antennas(), driver.scan(2)), requests, replies, strict=False
    ):
        ask = next(talk)
        (payload,) = Parser(FRAMING).feed(reply.encode() + b"\r\n")
        assert (json.loads(ask.request), ask.answers(payload)) == (json.loads(request), True)
        try:
            talk.send(payload)
        except StopIteration as end:
            results.append(end.value)
    assert results == [3, ["040e3bd2286b85", "040f43d2286b85"]]
