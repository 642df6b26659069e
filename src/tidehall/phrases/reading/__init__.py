"""Reading puzzle packs as people really save them. Start at `pack_file.read`."""
