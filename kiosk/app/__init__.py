"""Where the parts are wired together: the command line, the real-time loop and the simulated rig."""
