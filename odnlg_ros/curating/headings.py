"""Telling what a column holds from its heading, in any of the narrators' languages."""

import re
import unicodedata

QUESTION, ANSWER, BAN, WORD, SAY_AS = "Question", "Answer", "Ban", "Word", "Say as"

_SPELLINGS = {
    QUESTION: r"q|(?:(?:visitors?|visitor s|frequently asked|the|other|alternative|similar) )?"
    r"questions?(?: text| asked)?|faqs?|asked|query|paraphrases?|also asked as|"
    r"preguntas?|fragen?|besucherfragen?|perguntas?",
    ANSWER: r"a|(?:(?:approved|correct|corrected|right|official|robot s|robot|our|the) )?"
    r"(?:answers?|repl(?:y|ies)|responses?)(?: text)?|"
    r"(?:respuestas?|respostas?)(?: ap\w+das?| corre\w+)?|"
    r"(?:freigegebene |richtige )?antwort(?:en)?",
    BAN: r"(?:bans?|banned|block|blocked)(?: passages?| text| sentences?)?|"
    r"(?:never|do not|don t) say|"
    r"prohibi(?:r|do)|no decir|sperren|gesperrt|verboten|nie sagen|proibi(?:r|do)|nao dizer",
    WORD: r"(?:written )?words?|terms?|written(?: as)?|palabras?|wort|worter|begriff|palavras?",
    SAY_AS: r"(?:say|said|spoken|pronounced?)(?: it)?(?: as| like)?|sounds like|prono?unciations?|"
    r"pronunciacion|aussprache|pronuncia",
}
_HEADING = re.compile("|".join(rf"((?:{spellings})(?: \d+)?)" for spellings in _SPELLINGS.values()))
_ASIDE = re.compile(r"\(.*?\)|[\u0300-\u036f]")
_LONGEST = 80


def role_of(heading: str) -> str | None:
    if len(heading) > _LONGEST:
        return None
    plain = _ASIDE.sub("", unicodedata.normalize("NFKD", heading)).lower()
    match = _HEADING.fullmatch(" ".join(re.findall(r"[^\W\d_]+|\d+", plain)))
    return list(_SPELLINGS)[match.lastindex - 1] if match and match.lastindex else None


def count_headings(cells: list[str]) -> int:
    return len(set(map(role_of, cells)) - {None})


def read_headings(row: dict[int, str]) -> dict[str, list[int]] | None:
    """The columns of each role, if this row heads a table."""
    columns: dict[str, list[int]] = {}
    for column, text in row.items():
        if role := role_of(text):
            columns.setdefault(role, []).append(column)
    is_table = {QUESTION, ANSWER} <= columns.keys() or {WORD, SAY_AS} <= columns.keys()
    return columns if is_table or BAN in columns else None
