"""A number that is typed on a phone reads as it does in a file."""

import json
import random
import subprocess

from engine.units import to_major
from kiosk.files import numbers
from kiosk.web.site import PAGES
from tests.support import needs

IN_A_FILE = {
    "any": numbers.number,
    "whole": numbers.whole_number,
    "money": lambda text: to_major(numbers.money(text)),
    "decimal": lambda text: numbers.number(text, thousands=False),
}
TYPED = [
    *("10.000", "10,000", "10 000", "10'000", "10’000", "1.000.000", "1,00,000", "1.234,50", "1,234.50"),
    *("12,50", "12.5", ".5", "0.500", "1234.567", "33.333", "12.345", "1.500k", "1,5k", "2 mil", "1e3", "+7"),
    *("$500", "500 €", "T500", "US$ 20", "20 kr.", "20,-", "50 zł", "₹1,000", "５００", "1\u00a0500", "'25"),
    *("500 chips", "1.15", "4.35", "1000000000001", "abc", "1..2", "1,2,3", "12 34", "k", "9" * 41, "0x10"),
]
PIECES = [*"0011235579..,,' ", "000", "500", "k", "M", "e2", "$", "€", "t", " kr", "+"]


def on_a_phone(cases):
    script = (PAGES / "kit/numbers.js").read_text(encoding="utf-8")
    script += f"console.log(JSON.stringify({json.dumps(cases)}.map((each) => reading(...each))));"
    node = [needs.program("node"), "--input-type=module"]
    return json.loads(
        subprocess.run(node, input=script, capture_output=True, encoding="utf-8", check=True).stdout
    )


def in_a_file(text, kind):
    try:
        return {"value": float(IN_A_FILE[kind](text))}
    except numbers.NotANumber as fault:
        return {"fault": str(fault)}


def test_a_phone_and_a_file_read_the_same_number_or_find_the_same_fault():
    rng = random.Random(1)
    jumbles = {"".join(rng.choices(PIECES, k=rng.randint(1, 6))).strip() for _ in range(5000)}
    cases = [(text, kind) for text in [*TYPED, *sorted(jumbles - {""})] for kind in IN_A_FILE]
    read = dict(zip(cases, on_a_phone(cases), strict=True))
    for case, found in read.items():
        value = {"value": float(found["value"])} if "value" in found else found
        assert value == in_a_file(*case), case
    assert [read["10.000", kind]["value"] for kind in IN_A_FILE] == [10_000, 10_000, 10_000, 10]


def test_a_phone_also_takes_a_minus_a_percent_sign_and_nothing():
    cases = [("-1.500", "whole"), ("−$5", "money"), ("33.333 %", "decimal"), (" ", "any")]
    assert [each["value"] for each in on_a_phone(cases)] == [-1500, -5, 33.333, None]
