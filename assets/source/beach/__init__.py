"""The Great Hatch: a moonlit beach seen from afar, measured in units of the screen."""
