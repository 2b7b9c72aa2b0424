import subprocess
import sys

import pytest
from lxml import html

from odnlg_ros.model.store import ModelFolder
from odnlg_ros.reporting.page import report_page
from odnlg_ros.reporting.topic_quality import coherences, most_shared
from odnlg_ros.training.narrator import train_narrator


def report(*arguments):
    code = (
        "import sys; from odnlg_ros.cli.main import main; status = main(); "
        "assert not {'torch', 'gensim'} & set(sys.modules); sys.exit(status)"
    )
    command = [sys.executable, "-c", code, "report", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=120)


def test_the_page_shows_every_part_and_needs_no_other_file(paper_model):
    page = html.fromstring(report_page(paper_model))
    captions = set(page.xpath("//figcaption/b/text()"))
    assert {"sequence-cnn", "gaussian-lda", "mean mixture", "microplanner", "flat"} <= captions
    assert {"grounded", "hierarchical", "its microplan"} <= set(page.xpath("//dt/text()"))
    assert len(page.xpath("//section")) == 20
    assert set(page.xpath("//@href | //@src")) <= {
        "data:,",
        *(f"#{i}" for i in page.xpath("//@id")),
    }


def test_a_default_model_is_reported_without_torch(demo_model, tmp_path):
    result = report("--model", demo_model, "--out", tmp_path / "new/report.html")
    assert result.returncode == 0, result.stderr
    assert html.parse(tmp_path / "new/report.html").xpath("//figure[.//b='default']//rect")


def test_another_kind_of_file_is_not_overwritten(demo_model, tmp_path):
    (tmp_path / "tides.srt").write_text("mine")
    result = report("--model", demo_model, "--out", tmp_path / "tides.srt")
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert (tmp_path / "tides.srt").read_text() == "mine"


def test_a_tiny_corpus_is_reported_and_its_markup_stays_text(tmp_path):
    source = tmp_path / "a&amp;b.txt"
    source.write_text("A web page runs the code between <script> and </script> when it loads.")
    train_narrator([source], tmp_path / "model")
    page = html.fromstring(report_page(ModelFolder.open(tmp_path / "model")))
    assert not page.xpath("//script")
    assert "<script>" in page.text_content()
    assert "a&amp;b.txt" in page.text_content()


def test_topic_measures():
    documents = [["a", "b", "x"], ["a", "b"], ["c", "x"], ["c"]]
    tops = [["a", "b"], ["a", "c"], ["a", "x"]]
    assert coherences(tops, documents) == pytest.approx([1, -1, 0])
    assert most_shared(tops) == 3
