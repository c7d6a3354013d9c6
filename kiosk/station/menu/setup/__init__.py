"""The guided set-up: menu pages that learn what is wired where, and write hardware.toml."""
