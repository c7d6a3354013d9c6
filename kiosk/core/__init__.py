"""The one owner of the state: commands in, snapshots out."""
