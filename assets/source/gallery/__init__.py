"""The two shooting galleries: Raven Watch and Haunt."""
