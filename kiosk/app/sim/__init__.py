"""The whole kiosk on emulated devices and simulated time: `tableside play`, the demo and the tests."""
