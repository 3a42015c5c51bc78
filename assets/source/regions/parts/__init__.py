"""Stone, wood, crystal, plants and water, from which the regions are put together."""
