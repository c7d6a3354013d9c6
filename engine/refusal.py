"""The ways to say no, split by who can change the answer."""


class Refusal(Exception):
    """It cannot be done. The message says what happened and what to do; nothing has changed."""


class HouseRefusal(Refusal):
    """A house rule forbids it, and the director may allow it anyway."""


class Question(HouseRefusal):
    """It can be done, at a cost that the message names. Whoever asked for it may confirm it."""
