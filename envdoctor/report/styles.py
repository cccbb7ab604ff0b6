"""Colour in a terminal. Importing rich or click for it would take as long as a warm check."""

import re

CODES = {"bold": 1, "dim": 2, "red": 31, "green": 32, "yellow": 33, "blue": 34, "cyan": 36}


def styled(text: str, *styles: str) -> str:
    """Empty styles are passed over."""
    codes = "".join(f"\x1b[{CODES[style]}m" for style in styles if style)
    return f"{codes}{text}\x1b[0m" if codes else text


def unstyled(text: str) -> str:
    return re.sub(r"\x1b\[\d+m", "", text)
