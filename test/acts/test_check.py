import pytest

from odnlg_ros.acts.act import Sense
from odnlg_ros.acts.lexicon import Fault
from odnlg_ros.acts.notation import parse_act
from odnlg_ros.acts.senses import read_senses
from odnlg_ros.acts.training.audit import audit

YES, NO, ANY = Sense.YES, Sense.NO, Sense.DONT_CARE
ACT = "inform(name=Ur;wing=east;dogs_allowed=no)"


@pytest.mark.parametrize(
    ("text", "senses"),
    [
        ("it allows dogs and has wifi", [YES, YES]),
        ("it does not allow dogs and has wifi", [NO, YES]),
        ("it does not allow dogs or have wifi", [NO, NO]),
        ("dogs are not allowed but there is wifi", [NO, YES]),
        ("a non-dogs room with wifi", [NO, YES]),
        ("it has no dogs and wifi", [NO, None]),
        ("it is not a dogs room offering wifi", [NO, None]),
        ("if you do not care about dogs and wifi", [ANY, ANY]),
        ("if dogs and wifi do not matter", [ANY, ANY]),
        ("rooms with or without wifi that allow dogs", [ANY, YES]),
        ("i have no information on dogs", [Sense.UNKNOWN]),
    ],
)
def test_senses(text, senses):
    reading = read_senses(text.split(), {"dogs": "dogs", "wifi": "wifi"})
    assert [mention.sense for mention in reading.mentions] == senses


@pytest.mark.parametrize(
    ("act", "text", "fault"),
    [
        (ACT, "{name} is in the {wing} wing and does not allow dogs", None),
        (ACT, "{name} does not allow dogs", Fault.MISCOUNTED),
        (ACT, "{name} is in the {wing} wing and allows dogs", Fault.SENSE),
        (ACT, "{name} is in the {wing} wing", Fault.SENSE),
        (ACT, "{name} is not in the {wing} wing and does not allow dogs", Fault.SENSE),
        (ACT, "{wing} is in the {name} wing and does not allow dogs", Fault.SWAPPED),
        (
            "inform(name=Ur;wing=east)",
            "{name} is in the {wing} wing and allows dogs",
            Fault.INVENTED,
        ),
        ("inform(name=Ur;wing=east)", "{name} is in the {wing} wing and north", Fault.INVENTED),
        ("inform(name=Ur;dogs_allowed=yes)", "{name} has dogs evicted", Fault.SENSE),
        ("inform_no_match(dogs_allowed=yes)", "there is no room that allows dogs", None),
        ("inform_no_match(dogs_allowed=no)", "there is no room that allows dogs", Fault.SENSE),
        ("inform_no_match(dogs_allowed=yes)", "there is a room that allows dogs", Fault.SENSE),
    ],
)
def test_the_check_names_the_fault(trained, act, text, fault):
    faults = list(trained("templates").domain.lexicon.faults(text.split(), parse_act(act)))
    assert fault in faults if fault else not faults


@pytest.mark.parametrize(
    ("text", "faults"),
    [
        ("Ur is in the east wing and does not allow dogs.", set()),
        ("Ur is in the east wing and allows dogs.", {Fault.SENSE}),
        ("Ur is in the north wing and does not allow dogs.", {Fault.MISCOUNTED, Fault.INVENTED}),
        ("Ur is in the east wing. Dogs are not allowed in the east.", {Fault.MISCOUNTED}),
        ("Ur shows east exhibits and does not allow dogs.", {Fault.SWAPPED}),
    ],
)
def test_the_audit_sees_faults_in_finished_text(trained, text, faults):
    assert audit(text, parse_act(ACT), trained("templates").domain.lexicon) == faults
