"""What is wired to this Pi: hardware.toml, the devices that it describes, the voice and the doctor."""
