"""What holds for one event, speaker, dish or season is not said of the whole museum."""

import pytest

from odnlg_ros.speech.speakable import speakable


@pytest.mark.parametrize(
    ("language", "page", "said"),
    [
        (
            "en",
            "# Kiln Museum\n\n## Raku night\n\nFriday 9 July\n\nEveryone takes a pot home.",
            "Kiln Museum, Raku night: Everyone takes a pot home.",
        ),
        (
            "en",
            "# Upcoming events\n\n## Bat walk\n\nThe gates stay unlocked after dark.\n\n"
            "## Pond day\n\nThe nets are ours.",
            "Bat walk: The gates stay unlocked after dark.",
        ),
        (
            "en",
            "# Barn hire\n\nA deposit is taken first. An evening costs £200.",
            "Barn hire: A deposit is taken first.",
        ),
        (
            "de",
            "# Lange Nacht\n\nSamstag, 9. Juli\n\nAlle Öfen sind in Betrieb.",
            "Lange Nacht: Alle Öfen sind in Betrieb.",
        ),
        (
            "es",
            "# Noche del horno\n\nSábado 9 de julio\n\nTodos los hornos están encendidos.",
            "Noche del horno: Todos los hornos están encendidos.",
        ),
        (
            "pt",
            "# Noite do forno\n\nSábado, 9 de julho\n\nTodos os fornos estão acesos.",
            "Noite do forno: Todos os fornos estão acesos.",
        ),
    ],
)
def test_prose_about_an_event_or_offer_keeps_its_heading(read, language, page, said):
    assert read({"a.md": page}, language=language).texts.count(said) == 1


def test_a_date_in_history_makes_no_event(read):
    page = "# The fire\n\n9 July 1871\n\nThe roof fell in before the engine came."
    assert read({"a.md": page}).texts[-1] == "The roof fell in before the engine came."


@pytest.mark.parametrize("new", ["**9 July**", "**Moved to 9 July**", "**New date: 9 July**"])
def test_the_date_that_replaces_a_struck_one_is_said(read, new):
    page = f"## Raku night\n\n~~2 July~~ {new}\n\nAprons are lent.\n\n## Shop\n\nIt sells clay."
    dated = [text for text in read({"a.md": page}).texts if "July" in text]
    assert len(dated) == 1
    assert dated[0].startswith("Raku night")
    assert dated[0].endswith("9 July.")


def test_the_dates_of_a_diary_stay_over_their_own_days(read):
    page = "# Diary\n\n## 2 July\n\nThe kiln is lit.\n\n## 9 July\n\nThe kiln is opened."
    first, second = read({"a.md": page}).texts
    assert first.endswith("2 July: The kiln is lit.")
    assert second.endswith("9 July: The kiln is opened.")


@pytest.mark.parametrize(
    "key",
    [
        "(v) vegetarian    (n) nuts",
        "v = vegetarian, n = nuts",
        "Key: v: vegetarian; n: nuts",
        "(v) vegetarian\n\n(n) nuts",
    ],
)
def test_a_key_is_spelled_out_and_is_no_field(read, key):
    page = f"Soup (v): £4\n\nCake (n): £3\n\n{key}"
    assert read({"a.txt": page}).texts == ["Soup (vegetarian): £4", "Cake (nuts): £3"]


@pytest.mark.parametrize("key", ["(v) vegetarian    (n) nuts", "♥ = low fat    ★ = new"])
def test_a_key_that_nothing_uses_is_not_said(read, key):
    assert read({"a.txt": f"Soup: £4\n\n{key}"}).texts == ["Soup: £4"]


def test_a_lettered_list_is_no_key(read):
    page = "Rule (b) carries a fine of £5.\n\n(a) Keep to the path\n\n(b) Shut the gate"
    assert "Shut the gate" in read({"a.txt": page}).texts[-1]


@pytest.mark.parametrize(
    ("item", "said"),
    [("in fog", "Boats wait: in fog."), ("at noon", "Winter, Boats wait: at noon.")],
)
def test_a_note_that_says_when_it_holds_lacks_the_title_of_the_table(read, item, said):
    table = "|Pier|First|\n|-|-|\n|North|9am|\n|South|10am|"
    page = f"## Summer\n\n{table}\n\n## Winter\n\n{table}\n\nBoats wait:\n\n- {item}"
    assert read({"a.md": page}).texts[-1] == said


def test_a_remark_after_the_tables_of_an_offer_is_about_the_offer(read):
    rooms = "## Weekdays\n\nLoft: £50\n\nBarn: £70\n\n## Weekends\n\nLoft: £60\n\nBarn: £90"
    page = f"# Room hire\n\n{rooms}\n\nA deposit is taken first."
    assert read({"a.md": page}).texts[-1] == "Room hire: A deposit is taken first."


@pytest.mark.parametrize(
    ("language", "cue", "said"),
    [
        ("en", "EDNA: I fired the kiln.", "Edna says: “I fired the kiln.”"),
        ("en", "<v Edna Roe>The kiln was my job.", "Edna Roe says: “The kiln was my job.”"),
        ("en", "EDNA: The kiln was hot.", "The kiln was hot."),
        ("en", "WOMAN: I was a potter.", "One speaker says: “I was a potter.”"),
        ("en", "NARRATOR: We see the kiln.", "We see the kiln."),
        ("en", "EDNA: It was hot.\n- We dug clay.", "One speaker says: “We dug clay.”"),
        ("de", "EDNA: Ich war Töpferin.", "Edna sagt: “Ich war Töpferin.”"),
        ("es", "EDNA: Trabajé en el horno.", "Edna dice: “Trabajé en el horno.”"),
        ("pt", "EDNA: Trabalhei no forno.", "Edna diz: “Trabalhei no forno.”"),
    ],
)
def test_words_in_the_first_person_say_whose_they_are(read, srt, language, cue, said):
    assert read({"a.srt": srt(cue)}, language=language).texts[-1] == said


@pytest.mark.parametrize(
    ("line", "is_attributed"),
    [("I heat the clay to {} degrees.", False), ("I worked at the kiln for {} days.", True)],
)
def test_a_long_memoir_is_attributed_and_a_lecture_is_not(read, srt, line, is_attributed):
    cues = ["EDNA ROE: Clay is a rock.", *map(line.format, range(100))]
    assert read({"a.srt": srt(*cues)}).texts[-1].startswith("Edna Roe says") == is_attributed


def test_a_witness_in_a_long_film_is_named(read, srt):
    cues = [*map("The kiln is heated to {} degrees.".format, range(100)), "EDNA: I lit it."]
    assert read({"a.srt": srt(*cues)}).texts[-1] == "Edna says: “I lit it.”"


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("1:43.5 scale", "one to forty-three point five scale"),
        ("Model barge, 1:16", "Model barge, one to sixteen"),
        ("Gradient 1:20", "Gradient one to twenty"),
        ("a 1:10 adult to child ratio", "a one to ten adult to child ratio"),
        ("The scale model runs at 1:30.", "The scale model runs at one thirty."),
        ("Model railway: 1:30", "Model railway: one thirty"),
    ],
)
def test_a_ratio_is_told_from_a_time(written, said):
    assert speakable(written, "en") == said
