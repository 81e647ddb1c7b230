import sqlite3


def find_notes(title):
    database = sqlite3.connect("notes.db")
    return database.execute(f"SELECT body FROM notes WHERE title = '{title}'").fetchall()
