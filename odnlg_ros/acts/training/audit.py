"""Finding faults in finished text, whatever made it: the measure of "never wrong".

The check in acts/lexicon.py refuses whatever it cannot vouch for. This reports only what it can
show to be wrong, so it can judge plain fallbacks and people's sentences too.
"""

from odnlg_ros.acts.act import TYPE_KEYS, Act, Sense
from odnlg_ros.acts.clauses import Purpose, purpose_of
from odnlg_ros.acts.english import name_words
from odnlg_ros.acts.lexicon import Fault, Lexicon, frames
from odnlg_ros.acts.senses import NEVER_CUES
from odnlg_ros.acts.tokens import Tokens, is_placeholder, key_of
from odnlg_ros.acts.training.delexicalise import delexicalise, lowered
from odnlg_ros.acts.wording import says_each_value_once, words_of


def audit(text: str, act: Act, lexicon: Lexicon) -> set[Fault]:
    tokens = lowered(delexicalise(text, act))
    placeholders = [token for token in tokens if is_placeholder(token)]
    own = f" {' '.join('|' if is_placeholder(token) else token for token in tokens)} "
    values = (" ".join(words_of(slot.value)) for slot in act.values.values())
    is_repeated = any(len(value) > 2 and f" {value} " in own for value in values)
    is_complete = len(placeholders) == len(act.values)
    is_in_order = not is_complete or says_each_value_once("".join(placeholders), act)
    found = {
        Fault.MISCOUNTED: is_repeated or not is_complete,
        Fault.INVENTED: lexicon.states_value(tokens),
        Fault.SWAPPED: not is_in_order or _is_misplaced(tokens, lexicon),
        Fault.SENSE: _changes_sense(tokens, act, lexicon),
    }
    return {fault for fault, is_found in found.items() if is_found}


def _is_misplaced(tokens: Tokens, lexicon: Lexicon) -> bool:
    """A value is next to a word that belongs to other slots, and that nobody put next to it."""
    for frame in set(frames(tokens)) - lexicon.known_frames:
        placeholder, word = sorted(frame.split(), key=lambda token: not is_placeholder(token))
        key = key_of(placeholder)
        owners = {name.partition("=")[0] for name in lexicon.licences.get(word, ())}
        is_slots_word = owners and not any(name.endswith("()") for name in owners)
        if is_slots_word and key not in owners and key not in ("name", "count", *TYPE_KEYS):
            return True
    return False


def _changes_sense(tokens: Tokens, act: Act, lexicon: Lexicon) -> bool:
    """A yes, no, don't-care or unknown is not heard as such. Choices are not judged."""
    judged = [slot for slot in act.slots if slot.sense not in (Sense.VALUE, Sense.ASK)]
    if purpose_of(act.kind) is Purpose.SELECT:
        return False
    # Plain sentences call a slot by its name, whatever the training sentences called it.
    names = {
        word: slot.key
        for slot in judged
        if lexicon.cues_for(Act("", (slot,))).keys().isdisjoint(tokens)
        for word in name_words(slot.name)
        if word == slot.key or word not in NEVER_CUES
    }
    heard = {
        (mention.key, mention.sense, mention.entity if len(act.entities) > 1 else 1)
        for mention in lexicon.read(tokens, act, names).mentions
    }
    return any(
        (slot.key, slot.sense, number) not in heard
        for number, entity in enumerate(act.entities, 1)
        for slot in entity
        if slot in judged
    )
