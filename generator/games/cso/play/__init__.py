"""The whole game: its state, what each team may do and see, and what then happens."""
