import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from odnlg_ros.turns.sorting import Kind, sort
from odnlg_ros.turns.word_lists import load_word_lists

CASES = {
    ("en", Kind.FILLER): "|...|[BLANK_AUDIO]|(wind blowing)|♪ la la ♪|Um, okay.|you|Mm-hmm."
    "|Thanks for watching!|Subtitles by the community",
    ("en", Kind.COURTESY): "Thank you.|okay thanks|Bye-bye!",
    ("en", Kind.STOP): "stop|Stop!|ok stop talking please|Thanks, that’s enough.|No, no, stop it"
    "|okay I get it|oh give it a rest|sorry, we're not interested",
    ("en", Kind.QUESTION): "why is the sky blue|WHAT'S A COMET|um so tell me about mars"
    "|explain tides|is pluto a planet|and the moon?|In what year was Neptune found"
    "|stop, what is a quasar|(coughs) how hot is venus|I wonder why stars twinkle|when is noon"
    "|The moon is nice. How far is it|say that again|which is the smallest planet"
    "|no I meant Venus|were there floods|sorry to interrupt but who found it",
    ("en", Kind.DOUBTFUL): "can we go back in time|Can we go now?|the moon is made of what"
    "|if I fell in what would happen|you said it is near how far is that",
    ("en", Kind.SUBJECT): "black holes|the speed of light|hello|go on",
    ("en", Kind.REMARK): "I'm hungry|look at that one|what a lovely picture|Do you want lunch?"
    "|It's big, isn't it?|when we get home we'll eat|stop running, kids|don't touch that"
    "|that's why we came|it's Mars, which is red|we're going on Sunday",
    (
        "es",
        Kind.QUESTION,
    ): "por que el cielo es azul|¿La Luna gira?|háblame de Marte|para qué sirve",
    ("es", Kind.STOP): "para|¡Basta ya!",
    ("es", Kind.REMARK): "¡Qué bonito!|tengo hambre",
    ("de", Kind.QUESTION): "warum ist der Himmel blau|äh erklär mir Ebbe und Flut|gibt es Aliens",
    ("de", Kind.FILLER): "Untertitel im Auftrag des Senders|ähm",
    ("de", Kind.STOP): "hör auf bitte|danke, das genügt",
    ("pt", Kind.QUESTION): "o que é um cometa|por que o céu é azul|me fale de Marte",
    ("pt", Kind.REMARK): "que lindo|eu tenho fome",
    ("fi", Kind.QUESTION): "Miksi taivas on sininen?",
}


@pytest.mark.parametrize(("language", "kind"), CASES)
def test_text_is_sorted_by_its_form(language, kind):
    texts = CASES[language, kind].split("|")
    kinds = {text: sort(text, load_word_lists(language)).kind for text in texts}
    assert kinds == dict.fromkeys(texts, kind)


@settings(derandomize=True, deadline=None)
@given(st.sampled_from(["why is ice cold", "black holes", "stop", "we are late"]), st.data())
def test_case_spacing_fillers_and_sound_labels_change_nothing(text, data):
    noise = st.lists(st.sampled_from(["um, ", "Uh ", "[music] ", "  ", "\n"]), max_size=3)
    recase = data.draw(st.sampled_from([str.upper, str.title, str]))
    noisy = "".join(data.draw(noise)) + recase(text) + data.draw(st.sampled_from(["", ".", " !"]))
    assert sort(noisy, load_word_lists("en")).kind is sort(text, load_word_lists("en")).kind
