"""Boards, buttons, the HUD and the logo."""
