"""What is wrong with the hardware, and its cure: for the command line, the menu and the phone."""
