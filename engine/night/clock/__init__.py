"""Time: the schedule, running it, the clock on a player, the likely finish and the night's date."""
