"""The cast as the campaign needs it: new moves, enemies that face both ways, and special eggs."""
