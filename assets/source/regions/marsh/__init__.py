"""The misty bog."""
