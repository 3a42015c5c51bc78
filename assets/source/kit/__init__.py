"""The toolkit that every recipe shares."""
