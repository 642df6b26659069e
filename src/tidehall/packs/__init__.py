"""Reading puzzle packs as people really save them. `reading.read` is the way in."""
