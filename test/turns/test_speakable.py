import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from odnlg_ros.speech.speakable import speakable


@pytest.mark.parametrize(
    ("language", "written", "spoken"),
    [
        ("en", "It's a well-known fact.", "It's a well-known fact."),
        ("en", "1 km, or 1,000 m", "one kilometer, or one thousand meters"),
        ("en", "3 × 10⁸ m/s", "three times ten to the power of eight meters per second"),
        ("en", "9.81 m/s²", "nine point eight one meters per second squared"),
        ("en", "150 million km", "one hundred and fifty million kilometers"),
        ("en", "−40 °C", "minus forty degrees Celsius"),
        ("en", "E = mc^2", "E equals mc squared"),
        ("en", "in 1969, the 1960s", "in nineteen sixty-nine, the nineteen sixties"),
        ("en", "the 21st had 3-5%", "the twenty-first had three to five percent"),
        ("en", "$2 billion", "two billion dollars"),
        ("en", "H₂O & α", "H two O and alpha"),
        ("en", "x < y", "x less than y"),
        ("en", "a 10-km walk", "a ten kilometer walk"),
        ("es", "1.500,5 km", "mil quinientos coma cinco kilómetros"),
        ("de", "1 km bei 20 °C", "ein Kilometer bei zwanzig Grad Celsius"),
        ("pt", "10^3 e 5%", "dez ao cubo e cinco por cento"),
        ("hi", "चाँद <5>", "चाँद 5"),
    ],
)
def test_numbers_units_powers_and_symbols(language, written, spoken):
    assert speakable(written, language) == spoken


PIECES = [*"0123456789.,-^/ <>`$\\%°²½e×\0\n", " km", "st", "10^", "9" * 30, "٣"]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(
    st.text() | st.lists(st.sampled_from(PIECES)).map("".join),
    st.sampled_from(["en", "es", "de", "pt"]),
)
def test_any_text_comes_out_as_words_that_no_server_takes_for_code(text, language):
    spoken = speakable(text, language)
    assert not set(spoken) & set("0123456789<>`$\\^&|\0\n")
    assert not spoken.startswith("-")
