"""A line is said of what it belongs to, and a mark is given no meaning that it may lack."""

import pytest

from odnlg_ros.corpus.charsets import encoding_of


@pytest.mark.parametrize(
    ("page", "said"),
    [
        ("The pie has nuts <sup>1, 3</sup> in it.", "The pie has nuts in it."),
        ("The pie² is hot and the jam<sup>b</sup> is not.", "The pie is hot and the jam is not."),
        ("The hall is 40 m <sup>2</sup> in all.", "The hall is 40 m² in all."),
        ("The bolt is 5³/4 inches long.", "The bolt is 5 3/4 inches long."),
        ("It has 10³ atoms of <sup>14</sup>C.", "It has 10³ atoms of ¹⁴C."),
    ],
)
def test_a_raised_mark_is_a_power_only_after_a_number_or_unit(read, page, said):
    assert read({"a.html": page}).texts == [said]


@pytest.mark.parametrize(
    ("table", "first"),
    [
        (
            "Bike\t2 hours\t4 hours\nTandem\t£9\t£14\nTrike\t£7\t£11",
            "Bike: Tandem; 2 hours: £9; 4 hours: £14.",
        ),
        ("Site\t2029\t2030\nMill\t900\t950\nBarn\t70\t80", "Site: Mill; 2029: 900; 2030: 950."),
        ("Tandem\t£9\t£14\nTrike\t£7\t£11\nScooter\t£2\t£3", "Tandem: £9; £14."),
    ],
)
def test_figures_head_columns_of_another_kind(read, table, first):
    assert read({"a.txt": table}).texts[0] == first


@pytest.mark.parametrize(
    ("name", "page"),
    [
        ("a.txt", "Ice house - visitor notice\n\nOpen: Sundays only"),
        ("a.md", "Ice house - visitor notice\n\nOpen: Sundays only"),
        ("a.html", "<title>Ice house</title><p>It is cold.<p>Open: Sundays only"),
    ],
)
def test_a_files_title_names_its_fields(read, name, page):
    field = read({name: page}).texts[-1]
    assert field.startswith("Ice house")
    assert field.endswith("Open: Sundays only.")


def test_a_nearer_title_ends_the_files(read):
    page = "Rowing boats for hire\nPrice: £3\n\nGuided walks round lake\n\nMeet: at the gate"
    assert read({"a.txt": page}).texts[-1] == "Guided walks round lake, Meet: at the gate."


@pytest.mark.parametrize(
    ("name", "page"),
    [
        ("a.md", "# Clocks\n\n- **Wall clock**\\\n  Made in Leeds."),
        ("a.txt", "Clocks\n======\n\n- Wall clock\n  Made in Leeds."),
        ("a.html", "<h1>Clocks</h1><ul><li><a href=/w>Wall clock</a><p>Made in Leeds.</ul>"),
    ],
)
def test_an_items_title_names_the_lines_under_it(read, name, page):
    assert read({name: page}).texts == ["Wall clock: Made in Leeds."]


def test_an_items_title_names_the_lines_under_it_in_word(read, word_file):
    def write(word):
        word.add_heading("Clocks")
        word.add_paragraph("Wall clock\nMade in Leeds.", style="List Bullet")

    assert read({"a.docx": word_file(write)}).texts == ["Wall clock: Made in Leeds."]


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        ("Harp: £9|8pm, in the barn|Dance: Free|3pm, in the yard", "Dance: 3pm, in the yard."),
        ("Soup: 4.50|With rye|Pie: 6.00|Tea: 2.00", "Soup: With rye."),
        ("Soup: £4|With rye|Pie: £6|With peas|Tea: £2|All with VAT", "Barn: All with VAT."),
        ("Bat night\\\nSundays only", "Barn, Bat night: Sundays only."),
    ],
)
def test_a_description_goes_to_its_own_entry(read, lines, said):
    assert said in read({"a.md": "# Barn\n\n" + lines.replace("|", "\n\n")}).texts


@pytest.mark.parametrize(
    ("name", "page"),
    [
        ("a.md", "# Clocks\n\n> “It is slow.”\n> — Ann Reed, 1741"),
        ("a.md", "# Clocks\n\n“It is slow.” - Ann Reed, 1741"),
        ("a.txt", "“It is slow.”\n    Ann Reed, 1741\n\nThe hall has nine clocks."),
        ("a.html", "<blockquote>“It is slow.”</blockquote><figcaption>Ann Reed, 1741</figcaption>"),
    ],
)
def test_a_quotation_keeps_its_source(read, name, page):
    assert read({name: page}).texts[0] == "“It is slow” (Ann Reed, 1741)."


def test_a_list_after_a_quotation_is_not_its_source(read):
    texts = read({"a.txt": "The sign says “Keep out.”\n- Old Mill\n- New Barn"}).texts
    assert texts[0] == "The sign says “Keep out.”"


def test_bullets_after_line_breaks_are_items(read):
    texts = read({"a.html": "Do not climb on<br>• the walls<br>• the carts"}).texts
    assert texts == ["Do not climb on the walls.", "Do not climb on the carts."]


@pytest.mark.parametrize(
    ("rule", "said"), [('before{content:"£"}', "Soup: £4."), ('after{content:" €"}', "Soup: 4 €.")]
)
def test_a_currency_that_a_style_draws_is_read(read, rule, said):
    page = f"<style>.p::{rule}</style><table><tr><td>Soup<td class=p>4</table>"
    assert read({"a.html": page}).texts == [said]


def test_a_pages_counter_is_not_read(read):
    advice = "Best viewed in the morning."
    page = f"<p>{advice}<p>Best viewed at 1024 x 768.<p>You are visitor no. 0071"
    assert read({"a.html": page}).texts == [advice]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16-le", "cp1252"])
def test_valid_unicode_is_not_guessed_at_and_the_rest_is(encoding):
    text = "The café is open – come in and see the façade."
    data = text.encode(encoding)
    assert data.decode(encoding_of(data)) == text
