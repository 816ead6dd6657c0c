import re

import pytest

from tests.layout.printed import faces, near, places, problems


def pages(layout, **named):
    return faces(layout, size="page", **named)


def numbers(page):
    return [int(number) for number in re.findall(r"w(\d+)", page.text)]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_paragraph_flows_over_pages_whole_and_in_order(paper):
    layout = """
        margin: 10
        elements: [text: "Page {{ page.number }} of {{ page.count }}"]
        flow: [paragraph: {text: "w{{ range(1, 501) | join(' w') }}", size: 24}]
    """
    printed = pages(layout, printing={"paper": paper})
    assert len(printed) > 1
    assert [number for page in printed for number in numbers(page)] == list(range(1, 501))
    for number, page in enumerate(printed, 1):
        assert page.text.startswith(f"Page {number} of {len(printed)}")
        assert max(letter.box[3] for letter in page.letters) <= page.entry["height"] - 10


def test_a_table_repeats_its_header_on_every_page():
    layout = "flow: [table: {items: 60, header: [Roll], elements: [text: {text: 'w{{ item }}', size: 20}]}]"
    printed = pages(layout)
    assert [page.text.split()[0] for page in printed] == ["Roll"] * 3
    assert [number for page in printed for number in numbers(page)] == list(range(1, 61))


def test_a_list_keeps_counting_on_the_next_page():
    first, second = pages("flow: [space: 255, list: {items: [a, b, c, d, e, f], numbered: true}]")
    assert first.text and second.text
    assert f"{first.text} {second.text}" == "1. a 2. b 3. c 4. d 5. e 6. f"


def test_a_heading_goes_with_its_text():
    first, second = pages("flow: [text: {text: Top, height: 262}, heading: Title, paragraph: Body]")
    assert (first.text, second.text) == ("Top", "Title Body")


def test_no_line_of_a_paragraph_is_left_alone():
    first, second = pages("flow: [space: 255, paragraph: {text: a<br>b<br>c<br>d, size: 5mm, leading: 1}]")
    assert (first.text, second.text) == ("a b", "c d")


def test_columns_balance_above_a_block_that_spans_them():
    (page,) = pages("""
        columns: 2
        column_gap: 10
        flow:
          - text: {repeat: [H, I, K, L], text: "{{ item }}"}
          - text: {text: O, span: true, align: center}
    """)
    left, top = page.box("H")[:2]
    assert page.box("K")[:2] == near(left + 100, top)
    assert page.centre("O")[0] == near(95) and page.box("O")[1] > page.box("L")[3]


def test_breaks_go_to_the_next_column_and_page():
    first, second = pages("{columns: 2, flow: [text: H, break: column, text: K, break: page, text: L]}")
    assert first.box("K")[0] > 95 and first.box("K")[1] == near(first.box("H")[1])
    assert second.text == "L"


def test_a_block_higher_than_a_page_is_an_error():
    found = problems("flow:\n  - text: A\n  - rect: {height: 300}", size="page")
    assert [place[1:4] for place in places(found)] == [("text-overflow", "p/card.yaml", 3)]


def test_only_a_page_can_flow():
    assert [(problem.code, problem.field) for problem in problems("flow: [text: {text: A, padding: 5}]")] == [
        ("bad-value", "components.c.front")
    ]
