"""Classic's scene: a clearing at dusk, below the lamplit hedge that is home."""
