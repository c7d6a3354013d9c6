"""Schemathesis against the real server."""

import logging
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from random import Random
from unittest import SkipTest
from unittest.mock import patch

import hypothesis
import requests
import schemathesis
from hypothesis.errors import Unsatisfiable
from schemathesis.specs.openapi.checks import response_schema_conformance

from tests.support.evening import Evening
from tests.support.served import Served

COMMANDS = "/api/commands"
# It never ends, by design.
STREAM = "/api/events"


class Findings(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self.statuses: Counter[int] = Counter()
        self.faults: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.faults.append(self.format(record))


def operations(web: Served, share: float, rng: Random) -> Iterator[schemathesis.APIOperation]:
    description = web.guest.get("/openapi.json").json()

    def load(path: str, method: str, operation: dict) -> schemathesis.APIOperation:
        return schemathesis.openapi.from_dict(description | {"paths": {path: {method: operation}}})[path][
            method
        ]

    sending = description["paths"][COMMANDS].pop("post")
    wanted = [
        (path, method, operation)
        for path, methods in description["paths"].items()
        for method, operation in methods.items()
        if path != STREAM
    ]
    for command in sending["requestBody"]["content"]["application/json"]["schema"]["oneOf"]:
        body = {"required": True, "content": {"application/json": {"schema": command}}}
        wanted.append((COMMANDS, "post", sending | {"requestBody": body, "parameters": []}))
    return (load(*each) for each in rng.sample(wanted, round(len(wanted) * share)))


def deal_a_hand(evening: Evening) -> None:
    evening.do("new_night", house="league", allow_anyway=True)
    evening.register("Ann", "Bob", "Cy", "Di", "Zoë")
    for command in ("draw_seats", "start", "start_hand"):
        evening.do(command)


# A USB stick in this machine is no business of ours.
@patch("kiosk.features.backups.copies.MOUNT_POINTS", ())
def fuzz(web: Served, *, examples: int, share: float = 1.0, seed: int = 0) -> Findings:
    findings = Findings()
    session = requests.Session()
    session.trust_env = False
    token = {"Authorization": f"Bearer {web.token}"}

    def attempt(case: schemathesis.Case) -> None:
        try:
            response = case.call(base_url=web.url, session=session, headers=token, timeout=20)
            findings.statuses[response.status_code] += 1
            assert response.status_code < 500, response.text
            case.validate_response(response, checks=[response_schema_conformance])
        except (Exception, BaseExceptionGroup) as fault:
            findings.faults.append(
                f"{case.method} {case.path} {case.query} {case.body!a:.400}: {fault!s:.800}"
            )
        if case.path == "/api/menu":
            # Its inner pages look for real hardware.
            web.director.post("/api/menu", json={"do": "close"})

    logging.getLogger().addHandler(findings)
    quick = hypothesis.settings(
        max_examples=examples,
        deadline=None,
        database=None,
        phases=[hypothesis.Phase.generate],
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    try:
        for operation in operations(web, share, Random(seed)):
            deal_a_hand(web.evening)
            for mode in schemathesis.GenerationMode:
                trial = hypothesis.given(operation.as_strategy(generation_mode=mode))(attempt)
                # A route with no parameters cannot be asked wrongly.
                with suppress(Unsatisfiable, SkipTest):
                    hypothesis.seed(seed)(quick(trial))()
    finally:
        logging.getLogger().removeHandler(findings)
        session.close()
    return findings
