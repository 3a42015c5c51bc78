"""The three bosses of the campaign. They face the viewer, and fill a circle of radius 85."""
