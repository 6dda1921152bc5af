"""The names of months, Japanese eras and kanji digits."""

from datetime import date

# Spelt out because the standard library's names follow the locale.
MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
ERAS = {
    "令和": date(2019, 5, 1),
    "平成": date(1989, 1, 8),
    "昭和": date(1926, 12, 25),
    "大正": date(1912, 7, 30),
    "明治": date(1868, 10, 23),
}
"""The day on which each began, newest first."""
KANJI_DIGITS = "〇一二三四五六七八九"
