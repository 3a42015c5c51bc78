"""Giant mushrooms and plants. Each is drawn about the centre of the circle that it blocks."""
