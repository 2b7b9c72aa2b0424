import json
import random
import re
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from num2words import num2words

from odnlg_ros.language.pack import language_codes, language_data
from odnlg_ros.speech.speakable import speakable

READINGS = yaml.safe_load(Path(__file__).with_name("readings.yaml").read_bytes())
seeded = settings(derandomize=True, deadline=None, max_examples=200)
languages = st.sampled_from(language_codes())


@pytest.mark.parametrize(
    ("language", "kind"), [(code, kind) for code, kinds in READINGS.items() for kind in kinds]
)
def test_each_kind_of_value(language, kind):
    expected = READINGS[language][kind]
    assert {written: speakable(written, language) for written in expected} == expected


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "It's a well-known fact."),
        ("en", "The Sun only seems small."),
        ("en", "Jan van Eyck sat in the sun."),
        ("en", "Malcolm X met John V. Smith."),
        ("en", "In London I saw the DC MIX on a CD."),
        ("de", "So war es."),
        ("es", "Es un mar cerrado."),
        ("pt", "Vai ter dez salas."),
    ],
)
def test_words_that_look_like_values_stay(language, text):
    assert speakable(text, language) == text


def test_another_language_only_loses_its_signs():
    assert speakable("चाँद <5>", "hi") == "चाँद 5"


def test_the_shared_cases(shared):
    lines = (shared / "cases" / "speech.jsonl").read_text(encoding="utf-8").splitlines()
    assert lines
    for case in map(json.loads, lines):
        spoken = speakable(case["written"], case["language"]).lower()
        assert all(part in spoken for part in case["has"]), spoken
        assert not any(part in spoken for part in case["lacks"]), spoken


@pytest.mark.parametrize("code", language_codes())
def test_a_language_has_the_cues_and_forms_of_english(code):
    english, other = language_data("en", "speech"), language_data(code, "speech")
    assert other.keys() == english.keys()
    for section in ("words", "abbreviations", "dates", "ranges", "money", "cues"):
        assert other[section].keys() == english[section].keys(), section


PIECES = [
    *"0123456789.,:-–−^/ <>`$£€\\%°²½⁄ºe×x'\"()+*#@|\0\n",
    *("km", "in", "st", "th", "am", "p.m.", "h", "Uhr", "May", "Mon", "de ", "IV", "I", "Henry "),
    *("c.", "No.", "call ", "www.a.org", "10^", "bn", "p"),
    *("0", "00", "12", "30", "1850", "9" * 30, "٣", " ", "lasts ", "scale "),
]
texts = st.text() | st.lists(st.sampled_from(PIECES), max_size=16).map("".join)


@settings(seeded, max_examples=1500)
@given(texts, languages)
def test_any_text_comes_out_as_words_that_no_server_takes_for_code(text, language):
    spoken = speakable(text, language)
    assert not set(spoken) & set("0123456789<>`$\\^&|\0\n")
    assert not spoken.startswith("-")


def spelled(number, language="en"):
    return num2words(number, lang=language).replace(",", "")


@seeded
@given(st.integers(2, 99_999), st.integers(10, 99))
def test_a_price_keeps_its_pounds_and_its_pence(pounds, pence):
    spoken = speakable(f"It costs £{pounds:,}.{pence}.")
    assert spoken == f"It costs {spelled(pounds)} pounds {spelled(pence)}."


@seeded
@given(st.integers(13, 23), st.integers(10, 59), st.sampled_from(":."))
def test_both_clocks_give_the_same_time(hour, minute, sign):
    spoken = f"at {spelled(hour - 12)} {spelled(minute)} p m"
    assert speakable(f"at {hour}:{minute}") == spoken
    assert speakable(f"at {hour - 12}{sign}{minute}pm") == spoken


@seeded
@given(st.dates(), languages)
def test_a_date_is_the_same_however_it_is_written(day, language):
    day = day.replace(year=1600 + day.year % 400)
    spoken = speakable(day.isoformat(), language)
    assert spoken == speakable(f"{day.day}.{day.month}.{day.year}", language)


@seeded
@given(
    st.integers(2, 400),
    st.integers(1, 400),
    st.sampled_from(["-", "–", " - ", " – ", "\xa0–\xa0", "‑"]),
    languages,
)
def test_any_dash_makes_a_range_and_a_sign_makes_it_negative(low, step, dash, language):
    to = language_data(language, "speech")["words"]["to"]
    spoken = speakable(f"{low}{dash}{low + step} km", language)
    assert spoken == speakable(f"{low} {to} {low + step} km", language)
    assert speakable(f"({dash.strip()}{low} °C)", language).startswith(("(minus", "(menos"))


@seeded
@given(st.from_regex(r"0[1-9][0-9]{1,3} [0-9]{3,4} ?[0-9]{3,4}", fullmatch=True), languages)
def test_a_telephone_number_keeps_every_digit_in_order(number, language):
    digits = [spelled(int(digit), language) for digit in number.replace(" ", "")]
    assert re.findall(r"\w+", speakable(number, language)) == digits


@pytest.mark.parametrize("language", language_codes())
def test_a_very_long_number_is_read_digit_by_digit(language):
    digits = "".join(random.Random(0).choices("23456789", k=5000))
    assert speakable(digits, language).split() == [spelled(int(d), language) for d in digits]
