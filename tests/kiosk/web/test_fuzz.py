import pytest

from tests.support.api_fuzz import fuzz


@pytest.mark.long
def test_a_seeded_share_of_the_api_survives_schemathesis(league, serve):
    findings = fuzz(serve(league), examples=3, share=0.08)
    assert findings.faults == []
    assert {200, 409, 422} <= findings.statuses.keys()
