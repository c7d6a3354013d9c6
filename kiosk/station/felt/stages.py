"""The stages of a deal, and every change from one to another."""

from typing import Literal

Stage = Literal["unknown", "dealt", "swept", "bare", "called", "withdrawn", "over"]
News = Literal["press", "board cleared", "seats cleared", "hands back", "betting", "showdown", "call"]

# The last three kinds of news are the engine's. What is not listed changes nothing.
# Only in "dealt" is anything new shown without a press.
STAGES: dict[Stage, dict[News, Stage]] = {
    # The kiosk has restarted, and saw only the end of this deal.
    "unknown": {"press": "dealt", "board cleared": "swept", "call": "called"},
    "dealt": {"board cleared": "swept", "call": "called"},
    # It has ended with no call, unless that was an early flop being taken back, and then players lifting their cards.
    "swept": {"press": "dealt", "betting": "dealt", "seats cleared": "bare", "call": "over"},
    "bare": {"press": "dealt", "betting": "dealt", "hands back": "dealt", "call": "over"},
    "called": {"press": "dealt", "betting": "dealt", "showdown": "withdrawn", "board cleared": "over"},
    "withdrawn": {"press": "dealt", "betting": "dealt", "call": "called", "board cleared": "swept"},
    "over": {"betting": "dealt", "showdown": "withdrawn"},
}
