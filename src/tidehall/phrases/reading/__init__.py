"""Reading puzzle packs as people really save them. Start at `pack_file.read`.

A file becomes a table (`text`, `json_file`, `workbook`). Its header and columns are guessed or
chosen (`headers`, `columns`), each row becomes an entry (`entries`), and `checking` sorts those.
"""
