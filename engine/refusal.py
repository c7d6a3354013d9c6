"""The two ways to say no, split by who can change the answer."""


class Refusal(Exception):
    """It cannot be done. The message says what happened and what to do; nothing has changed."""


class HouseRefusal(Refusal):
    """A house rule forbids it, and the director may allow it anyway."""
