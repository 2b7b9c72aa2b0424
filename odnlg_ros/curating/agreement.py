"""What two wordings of one question must have in common, besides their terms."""

from itertools import combinations

from odnlg_ros.curating.gist import STRANDED, Gist, Wordings

# "When did it open?" is not "When does it open?", but "Who was he?" is "Who is he?".
PAST_MATTERS = {"whether", "time", "place", "count", "price", "age"}
FUTURE_IS_PRESENT = {"whether", "time", "price", "length", "place"}
SYMMETRIC = {"difference", "distance"}
OPEN = {"thing", "person"}  # What these ask for has a role of its own in the sentence.
ANSWERED_BY_KEYWORDS = {"place", "thing/definition", "whether/existence", "whether/permission"}


def agree(asked: Gist, known: Gist, wordings: Wordings) -> bool:
    """In all but the terms that only one of them has."""
    shared = [term for term in known.terms if term in asked.terms]
    is_slight = len(shared) <= 1
    if not known.asks:
        is_keywords = len(known.words) == len(known.terms)
        kinds_agree = not asked.asks or (is_keywords and asked.asks in ANSWERED_BY_KEYWORDS)
    elif known.asks == "person" and "about" in asked.asking:  # "Who was she?", "Tell me about her."
        kinds_agree = known.tense != ""
    else:
        kinds_agree = asked.asks == known.asks if is_slight else asked.family == known.family
    return (
        kinds_agree
        and asked.strict == known.strict
        and not _is_leave_against_fact(asked, known, wordings)
        and _prepositions_agree(asked, known, shared, wordings)
        and not any(wordings.are_contrasted(a, b) for a in asked.asking for b in known.asking)
        and _tenses_agree(asked, known)
        and {asked.subject, known.subject} != {"it", "robot"}
        and (not is_slight or _subjects_agree(asked, known))
        and (known.family in SYMMETRIC or _roles_agree(asked, known, shared, wordings))
    )


def _is_leave_against_fact(asked: Gist, known: Gist, wordings: Wordings) -> bool:
    """ "Can I feed it?" is not "Do you feed it?", though "Can owls swim?" is "Do owls swim?"."""
    by_kind = {gist.asks: gist for gist in (asked, known)}
    leave, fact = by_kind.get("whether/permission"), by_kind.get("whether/other")
    return bool(leave and fact and leave.asking != {"can"} and not _has(fact, wordings))


def _has(gist: Gist, wordings: Wordings) -> bool:
    return not wordings.lists["having"].isdisjoint(gist.words)


def _prepositions_agree(asked: Gist, known: Gist, shared: list[str], wordings: Wordings) -> bool:
    """ "Who built the wall?" is neither "Who built on the wall?" nor "Who was it built for?"."""
    is_in_order = shared == [term for term in asked.terms if term in shared]
    may_be_bare = known.family not in OPEN or _has(asked, wordings) or _has(known, wordings)
    for term in (*shared, STRANDED):
        own = [gist.prepositions[term] for gist in (asked, known) if term in gist.prepositions]
        if len(own) == 2 and not wordings.are_interchangeable(*own):
            return False
        is_bare_in_one = len(own) == 1 and own[0] not in wordings.lists["possessive"]
        is_object = term == STRANDED or (is_in_order and term != shared[0])
        if is_bare_in_one and is_object and not may_be_bare:
            return False
    return True


def _roles_agree(asked: Gist, known: Gist, shared: list[str], wordings: Wordings) -> bool:
    """ "Is Mars bigger than Venus?" has the same words as "Is Venus bigger than Mars?"."""
    for term, link in known.links.items():
        others = {t for t, same in asked.links.items() if same == link and t in shared}
        if asked.links.get(term, link) != link or (term in shared and others - {term}):
            return False
    places = [list(asked.terms).index(term) for term in shared]
    if places == sorted(places):
        return True
    # "Is there a quiet room?" is not "Is the room quiet?".
    by_kind = {gist.asks: gist for gist in (asked, known)}
    fact = by_kind.get("whether/other") if "whether/existence" in by_kind else None
    if fact and not fact.prepositions and not _has(fact, wordings):
        return False
    # In "Do schools run tours?", schools have taken the place of "you".
    if {asked.subject, known.subject} == {"robot", ""} and len(places) > 2:
        return False
    markers = wordings.lists["reordering"]
    if len(places) == 2:
        is_open = known.family in OPEN  # "What ate mammoths?"
        return not is_open or not markers.isdisjoint(asked.words + known.words)
    is_turned = bool(wordings.lists["passive"] & (set(asked.words) ^ set(known.words)))
    return is_turned or not any(a > b > c for a, b, c in combinations(places, 3))


def _tenses_agree(asked: Gist, known: Gist) -> bool:
    tenses = {asked.tense, known.tense} - {""}
    if "ongoing" in tenses:  # "Who lives here?" is not "Who lived here?".
        return "past" not in tenses
    if len(tenses) < 2:
        return True
    if "future" in tenses:
        return "present" in tenses and known.family in FUTURE_IS_PRESENT
    return known.family not in PAST_MATTERS


def _subjects_agree(asked: Gist, known: Gist) -> bool:
    """ "Who built you?", "Who built this place?" and "Who built it?" have the same one term."""
    subjects = {asked.subject, known.subject}
    if not known.terms:
        return len(subjects) == 1 and (known.asks != "" or asked.words == known.words)
    return len(subjects) == 1 or ("" in subjects and "it" not in subjects)
