from decimal import Decimal
from fractions import Fraction

import pytest

from ashiato.core.display.numbers import digits, grouped, scientific, short_percent
from ashiato.core.files.tables import csv_line


@pytest.mark.parametrize("number", [0, 7, 10**4000, 10**4000 - 1, 10**9000 + 5], ids=range(5))
def test_digits_of_any_length(number):
    assert digits(number) == f"{Decimal(number):f}"


@pytest.mark.parametrize(
    ("number", "english", "japanese"),
    [
        (0, "0", "0"),
        (8512, "8,512", "8512"),
        (1262816, "1,262,816", "126万2816"),
        (10**12 + 30, "1,000,000,000,030", "1兆30"),
        (2 * 10**72, "≈ 2.00 × 10⁷²", "≈ 2.00 × 10⁷²"),
    ],
)
def test_digit_groups(number, english, japanese):
    assert (grouped(number, "en"), grouped(number, "ja")) == (english, japanese)


def test_scientific_beyond_floats():
    assert scientific(Fraction(9996, 10**5003)) == "1.00 × 10⁻⁴⁹⁹⁹"


def test_a_percentage_is_never_rounded_to_none_or_all():
    shown = [short_percent(part, 1000) for part in (0, 1, 125, 999, 1000)]
    assert shown == ["0%", "<1%", "13%", ">99%", "100%"]


def test_text_stays_text_in_csv():
    assert csv_line(["=1+1", "a,b", 3]) == '\'=1+1,"a,b",3\n'
