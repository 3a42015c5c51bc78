"""Things that take part in play, and look the same in every region."""
