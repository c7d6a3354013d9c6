"""RFID readers: one module per protocol, the port that reconnects, and the scanner."""
