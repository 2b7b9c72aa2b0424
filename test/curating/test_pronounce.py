import json

import pytest

from odnlg_ros.model.store import MANIFEST


def test_a_text_needs_no_model(odnlg):
    assert odnlg("pronounce", "Io costs £2bn.").stdout == "Io costs two billion pounds.\n"
    assert odnlg("pronounce", "3,20 €", "--language", "de").stdout == "drei Euro zwanzig\n"


def test_each_line_of_input_gets_a_line(odnlg):
    result = odnlg("pronounce", input="-4 °C\n\nRoom 2\n")
    assert result.stdout == "minus four degrees Celsius\n\nRoom two\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_as_windows_saves_it(odnlg, tmp_path, encoding):
    path = tmp_path / "prices.txt"
    path.write_bytes("The café charges £3.\r\nIt opens Mon–Fri.\r\n".encode(encoding))
    with path.open("rb") as file:
        spoken = odnlg("pronounce", stdin=file).stdout
    assert spoken == "The café charges three pounds.\nIt opens Monday to Friday.\n"


def test_a_pipe_in_another_encoding_is_refused(odnlg):
    result = odnlg("pronounce", input="It costs £3.\n", encoding="cp1252")
    assert (result.returncode, result.stdout) == (1, "")
    assert "UTF-8" in result.stderr


def test_a_model_gives_its_language_and_its_pronunciations(odnlg, model, save):
    manifest = json.loads((model / MANIFEST).read_bytes())
    manifest["info"]["language"] = "es"
    (model / MANIFEST).write_text(json.dumps(manifest))
    save(model / "corrections.csv", ("", "", "", "Xel-Há", "Shel Já"), ("", "", "", "$", "MX$"))
    result = odnlg("pronounce", "Xel-Há cuesta $80.", "--model", model)
    assert result.stdout == "Shel Já cuesta ochenta pesos.\n"

    result = odnlg("pronounce", "1", "--model", model, "--language", "de")
    assert result.returncode == 1
    assert "speaks 'es'" in result.stderr


def test_corrections_may_be_named(odnlg, tmp_path, save):
    path = save(tmp_path / "words.csv", ("", "", "", "747", "seven four seven"))
    assert odnlg("pronounce", "A 747.", "--corrections", path).stdout == "A seven four seven.\n"
