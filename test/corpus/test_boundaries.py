import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from odnlg_ros.corpus.boundaries import sentence_spans
from odnlg_ros.corpus.conventions import conventions_of
from odnlg_ros.corpus.text import tidy
from odnlg_ros.language.pack import language_codes

# A bar marks each boundary.
CASES = {
    "en": [
        "Dr. Vera Rubin met Mr. Ford and Ms. Payne.|They measured galaxies.",
        "J. R. R. Tolkien and John F. Kennedy never met.|Few expected it.",
        "In 1905 A. Einstein wrote four papers.|Each mattered.",
        "Pi is about 3.14.|Euler's number is 2.72.",
        "The U.S. Navy runs a clock.|It is the best in the U.S.|The French disagree.",
        "Skin makes vitamin D.|Sunlight drives the reaction.",
        "Space is at 2.7 K.|Stars are hotter.",
        "Lenses, mirrors, etc. are optics.|So are prisms, gratings, etc.|These bend light.",
        "Some planets, e.g. Mars, are rocky.|See Fig. 3 and No. 5 on p. 12.",
        "The case shows the letter c.|X marks where it was found.",
        "Is it far?|No.|Five hours will do!|Good.",
        'She said, "It moves."|Nobody listened.',
        '"Does it move?" he asked.|It did.',
        'He wrote, "I came. I saw." in his diary.|Rome cheered.',
        "Comets melt (slowly. Very slowly) near the Sun.|(Some survive.)|Most do not.",
        "It grows... and grows...|Then it bursts.",
        "Wait . . . what was that?|A meteor.",
        "E. coli divides quickly.|mRNA decays faster.",
        "The pulse lasts 5 ms.|Pulsars are regular.",
        "St. Paul's opens at 9 a.m. on Mondays.|Visit museum.org.|Tickets are free.",
        "lower case text has sentences.|it still splits.",
        "DR. RUBIN LOOKED UP.|STARS MOVED.",
    ],
    "de": [
        "Am 3. Oktober 1990 kam die Einheit.|Im 19. Jahrhundert war das anders.",
        "Es gibt z. B. Kometen, d. h. Eisbrocken.|Sie sind ca. 5 km groß.",
        "Manche, z.B. Mars, sind rot.|Prof. Hahn bzw. Dr. Meitner wussten das.",
        "Ludwig XIV. König von Frankreich starb 1715.|Frankreich trauerte.",
        "Er wurde 84.|Danach kam sein 100. Geburtstag nie.",
        "Rom entstand 753 v. Chr. am Tiber.|Es hat 3 Mio. Einwohner.",
        "Sie rief: „Es bewegt sich!“|Niemand hörte zu.",
    ],
    "es": [
        "La Sra. Ruiz llegó.|¿Qué vio?|¡Un cometa!|Él no lo creyó.",
        "Viajó a EE. UU. en 1950.|Volvió de EE. UU.|Ella se quedó.",
        "¿Dónde está? —preguntó el Dr. Soto.|Nadie lo sabía.",
        "Nació en el 300 a. C. en Samos.|Véase la pág. 4.",
    ],
    "pt": [
        "O Sr. Silva e a Dra. Lima chegaram.|É tarde.",
        "D. Pedro II viveu no séc. XIX.|Ele gostava de astronomia.",
        "Há planetas, luas, etc.|Os cometas são raros.",
    ],
}


def split(text, language):
    return [text[start:end] for start, end in sentence_spans(text, conventions_of(language))]


@pytest.mark.parametrize(
    ("language", "marked"), [(k, case) for k, v in CASES.items() for case in v]
)
def test_sentences_end_at_the_bars(language, marked):
    assert split(marked.replace("|", " "), language) == marked.split("|")


@settings(derandomize=True, deadline=None, database=None)
@given(st.text('aZ3 .!?"()¿„“', max_size=60).map(tidy), st.sampled_from(language_codes()))
def test_splitting_loses_nothing(text, language):
    assert " ".join(split(text, language)) == text
