"""The campaign's three regions, the props that they share, and the chart of the journey."""
