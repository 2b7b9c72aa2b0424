from dataclasses import replace

import pytest

from odnlg_ros.answer import Answer, Sentence
from odnlg_ros.curating.ban_finder import BanFinder
from odnlg_ros.curating.bans import Bans
from odnlg_ros.language.pack import language_codes, language_data, load_language
from odnlg_ros.narrator import Narrator
from odnlg_ros.plan import Move

TIDES = "What causes the tides?"


@pytest.fixture
def ban(model, save):
    return lambda *texts, rows=(): save(
        model / "corrections.csv", *rows, *[("", "", text) for text in texts]
    )


@pytest.mark.parametrize(
    ("code", "ban", "banned", "allowed"),
    [
        ("en", "mammoth", "The Mammoths' tusks curve.", "A moth flies."),
        ("en", "wolf", "Wolves howl.", "Valves leak."),
        ("en", "milk teeth", "A milk tooth fell out.", "A wisdom tooth fell out."),
        ("de", "Museum", "Die Museen sind zu.", "Die Muse schweigt."),
        ("es", "peces", "Es un pez.", "Es un pozo."),
        ("pt", "leão", "Os leões dormem.", "O leite ferve."),
        ("en", "Caxton.", "Caxton printed it.", "Nobody printed it."),
        ("en", "“Caxton”", "It is in caxton_1476.", "It is old."),
        ("en", '"The yard is shut."', "Also, the yard is shut.", "The yard is open."),
        ("en", "It weighs 40 tonnes.", "It weighs forty tonnes.", "It weighs 4.40 tonnes."),
        ("en", "forty tonnes", "All 40 tonnes sank.", "All 140 tonnes sank."),
        ("en", "Caxton\nmammoth", "A mammoth!", "A printer!"),
        ("en", "Caxton\nThe yard is shut.", "Caxton printed it.", "The yard is wide."),
        ("en", "The yard is shut\nthe shop is not open.", "The shop is not open.", "It is open."),
        ("en", "It goes round the\nSun.", "It goes round the Sun.", "The Sun is hot."),
        ("de", "Planet", "Die Planeten kreisen.", "Der Plan steht."),
        ("es", "cuarenta leones", "Hay 40 leones.", "Hay 41 leones."),
        ("pt", "baleia", "As baleias cantam.", "A maré subiu."),
    ],
)
def test_a_ban_matches_however_it_was_typed(code, ban, banned, allowed):
    bans = Bans.of([ban], load_language(code))
    assert bans.forbid(banned) and not bans.forbid(allowed)


def test_a_ban_finds_its_sentence_however_it_was_copied(planner):
    statements = planner.statements
    texts = list(map(statements.text, range(len(statements))))
    finder = BanFinder(statements, planner.language)

    def find(ban):
        return finder.find(ban).sentences

    for number in range(0, len(texts) - 1, 23):
        text = texts[number]
        copies = [text.upper(), *statements.wordings(number), f"However, {text}", f"“{text}”"]
        for copy in copies:
            assert number in find(copy) and len(find(copy)) <= 2, copy
        for gap in " \n":
            assert {number, number + 1} <= find(f"{text}{gap}{texts[number + 1]}")
        own = text.split()
        for place in range(len(own)):  # As if the document had been edited since.
            assert number in find(" ".join([*own[:place], "zebra", *own[place + 1 :]])), text
    assert find("Pluto.") == {n for n, text in enumerate(texts) if "Pluto" in text}
    assert find("lives") >= {n for n, text in enumerate(texts) if " life " in text} != set()
    assert not find("The cloakroom is behind the stairs.")


def test_a_ban_that_matches_nothing_or_only_nearly_is_reported(start, ban, caplog):
    first = start().ask(TIDES).sentences[0].text
    ban("Pluto\nzebras", " ".join(["Zebra", *first.split()[1:3], "yak", *first.split()[4:]]))
    narrator = start()
    nothing, nearly = narrator.conversation.curation.problems
    assert nothing == "row 2: the ban 'zebras' matches no sentence" and nothing in caplog.text
    assert nearly.startswith("row 3") and first in nearly
    assert first not in narrator.ask(TIDES).text


def test_a_ban_without_words_is_reported(start, ban):
    ban(":-)")
    assert start().conversation.curation.problems == ["row 2 is left out: its Ban has no words"]


def test_a_banned_subject_is_not_offered(start, ban):
    narrator, asked = start(), ["what can you tell me about", "do you like pizza"]
    subject, another, *_ = narrator.conversation.plan(asked[0]).subjects
    assert all(subject in narrator.ask(question).text for question in asked)
    ban(subject.split()[-1])
    narrator.reset()
    listing, chat = (narrator.ask(question).text for question in asked)
    assert subject not in listing + chat and another in listing and chat


def test_the_command_line_keeps_a_ban_whose_file_has_gone(odnlg, model, ban):
    path, asked = ban("moons"), f"what can you tell me about\n{TIDES}\nsay that again\n"
    before = odnlg("ask", "--model", model, input=asked)
    path.unlink()
    after = odnlg("ask", "--model", model, input=asked)
    assert len(before.stdout.splitlines()) == 3 and "moon" not in before.stdout.lower()
    assert after.stdout == before.stdout
    assert not before.stderr and "has no corrections file any more" in after.stderr


def test_what_was_banned_meanwhile_is_not_said_again(start, ban):
    rows = [("Who built it?", "Smith did. It took years.")]
    ban(rows=rows)
    narrator = start()
    assert narrator.ask("who built it").text == "Smith did. It took years."
    ban("Smith", rows=rows)
    assert narrator.ask("say that again").text == "It took years."
    ban("Smith", "year", "sorry", rows=rows)
    assert narrator.ask("say that again").text == "Please ask me something else."


def test_a_banned_file_name_is_not_cited_nor_denied(start, ban):
    narrator = start()
    assert narrator.ask(TIDES).sentences[0].source.file == "tides.srt"
    ban("tide")
    narrator.conversation.curation.refresh()
    plan = narrator.conversation.plan("what is a black hole")
    cited = replace(
        plan.evidence[0], source=replace(plan.evidence[0].source, file="a/SpringTides_2.srt")
    )
    alone, beside = (
        narrator.realiser.realise(replace(plan, move=Move.CITE, evidence=evidence))
        for evidence in ((cited,), (cited, plan.evidence[0]))
    )
    assert alone.text == "Sorry, I can't talk about that."
    assert beside.text.startswith("That comes from") and "Tides" not in beside.text


def test_no_ban_keeps_help_from_someone_in_trouble(start, ban):
    cry = "help, I can't find my dad"
    reply = start().ask(cry).text
    ban("staff")
    narrator = start()
    assert "staff" in reply
    assert narrator.ask(cry).text == narrator.ask("say that again").text == reply


def test_any_realiser_is_checked_and_gives_way_to_the_evidence(start, ban):
    ban("unicorn")
    plain = start()

    class Inventor:
        def realise(self, plan):
            if not plan.mixture:
                return plain.realiser.realise(plan)
            return Answer((Sentence("Unicorns pull the sea."),), False, 1.0, generated=True)

    answer = Narrator(start().conversation, Inventor()).ask(TIDES)
    assert answer == plain.ask(TIDES) and not answer.generated


@pytest.mark.parametrize("code", language_codes())
def test_no_one_word_bans_every_last_resort(code):
    wordings, language = language_data(code, "bans")["withheld"], load_language(code)
    for word in " ".join(wordings).split():
        assert not all(map(Bans.of([word], language).forbid, wordings))
