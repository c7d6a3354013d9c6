"""Stand-ins for the two C libraries, so that gpiozero's own back ends run above them."""

from types import SimpleNamespace


class Header:
    """The electrical side: which switches are closed, and what each pin is set to."""

    def __init__(self):
        self.closed, self.busy, self.pulled_up = set(), set(), set()
        self.driven, self.listeners = {}, {}
        self.opened = []
        self.forbidden = self.broken = False

    def set_switch(self, pin, *, closed, edge=True):
        (self.closed.add if closed else self.closed.discard)(pin)
        if edge and pin in self.listeners:
            self.listeners[pin](0, pin, int(not closed), 0)

    def is_high(self, pin):
        if self.broken:
            raise RuntimeError("the chip has gone")
        return self.driven.get(pin, pin in self.pulled_up and pin not in self.closed)

    def as_input(self, pin, pull_up):
        if pin in self.busy:
            raise RuntimeError("GPIO busy")
        self.driven.pop(pin, None)
        (self.pulled_up.add if pull_up else self.pulled_up.discard)(pin)

    def drive(self, pin, level):
        self.driven[pin] = bool(level)

    def open(self, chip):
        if self.forbidden:
            raise RuntimeError("can not open gpiochip")
        self.opened.append(chip)
        return 1


def lgpio(header):
    def callback(handle, pin, edges, listener):
        header.listeners[pin] = listener
        return SimpleNamespace(cancel=lambda: header.listeners.pop(pin, None))

    return SimpleNamespace(
        RISING_EDGE=1,
        FALLING_EDGE=2,
        BOTH_EDGES=3,
        SET_PULL_UP=32,
        SET_PULL_DOWN=64,
        SET_PULL_NONE=128,
        error=RuntimeError,
        callback=callback,
        gpiochip_open=header.open,
        gpiochip_close=lambda handle: None,
        gpio_free=lambda handle, pin: None,
        gpio_claim_input=lambda handle, pin, flags=0: header.as_input(pin, flags & 32),
        gpio_claim_alert=lambda handle, pin, edges, flags: header.as_input(pin, flags & 32),
        gpio_claim_output=lambda handle, pin: header.drive(pin, 0),
        gpio_get_mode=lambda handle, pin: 2 * (pin in header.driven) + 32 * (pin in header.pulled_up),
        gpio_read=lambda handle, pin: int(header.is_high(pin)),
        gpio_write=lambda handle, pin, level: header.drive(pin, level),
    )


def rpi_gpio(header):
    def setup(pin, function, pull=None, initial=0):
        header.drive(pin, initial) if function == "OUT" else header.as_input(pin, pull == "PUD_UP")

    def add_event_detect(*arguments, **options):
        raise RuntimeError("Failed to add edge detection")  # as on kernels from 6.6

    names = "BCM IN OUT I2C SPI HARD_PWM SERIAL UNKNOWN PUD_UP PUD_DOWN PUD_OFF BOTH RISING FALLING"
    return SimpleNamespace(
        **{name: name for name in names.split()},
        setmode=header.open,
        setwarnings=lambda on: None,
        setup=setup,
        input=lambda pin: int(header.is_high(pin)),
        output=header.drive,
        cleanup=lambda pin=None: None,
        gpio_function=lambda pin: "OUT" if pin in header.driven else "IN",
        add_event_detect=add_event_detect,
    )
