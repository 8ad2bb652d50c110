"""Results are found however they were sent. The standard library plays the mail programs."""

import html
import quopri
import textwrap
from email.message import EmailMessage
from random import Random
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ashiato.core.files.documents import as_file
from ashiato.courses.mail import find_results
from ashiato.courses.result import Attempt, Result, as_document, parse_result, result_link


def result_of(name):
    moves = tuple(Random(name).choices(range(100), k=300))
    return Result("week-1", "第1回", name, name, {"a": Attempt("#board", tries=(moves,))}, {"a": 0})


RESULTS = [result_of("aoi"), result_of("ren")]
LINKS = ["https://example.org/a/" + result_link(each) for each in RESULTS]


def wrapped(text, width=72, before=""):
    return "\r\n".join(before + line for line in textwrap.wrap(text, width, break_on_hyphens=False))


def behind(scanner, link):
    return f"https://{scanner}/?url={quote(link, safe='')}&data=05%7C02&reserved=0"


def by_proofpoint(link):
    encoded = quote(link, safe="/").replace("-", "%2D").replace("_", "%5F")
    return f"https://urldefense.example/v2/url?u={encoded.replace('%', '-').replace('/', '_')}&d=Dw"


WAYS = {
    "wrapped": wrapped,
    "quoted twice": lambda link: wrapped(link, before="> > "),
    "quoted-printable": lambda link: quopri.encodestring(link.encode()).decode(),
    "percent-encoded": lambda link: behind("safe.example", link),
    "by two scanners, wrapped": lambda link: wrapped(
        behind("b.example", behind("a.example", link))
    ),
    "Proofpoint 2": by_proofpoint,
    "Proofpoint 3": lambda link: (
        f"https://urldefense.example/v3/__{link.replace('#', '*')}__;Iw!!x$"
    ),
    "HTML": lambda link: (
        f'<a href="{html.escape(link)}">{"<wbr>".join(textwrap.wrap(link, 30))}</a>'
    ),
    "in Japanese": lambda link: f"先生、結果は{link}です。",
    "a spreadsheet's cell": lambda link: f'"2026/01/05","{link}",done',
}


@pytest.mark.parametrize("way", WAYS)
def test_links_are_found_among_other_words(way):
    text = "".join(f"Dear teacher,\n{WAYS[way](link)}\nface to face\n" for link in LINKS)
    assert list(map(parse_result, find_results(text))) == RESULTS


@given(st.integers(1, 200), st.sampled_from(["", "> ", "  ", "| "]))
def test_a_link_may_be_broken_anywhere(width, before):
    text = wrapped(" and ".join(LINKS), width, before)
    assert list(map(parse_result, find_results(text))) == RESULTS


@pytest.mark.parametrize("encoding", ["base64", "quoted-printable"])
def test_a_saved_mail_gives_its_links_and_its_attachments(encoding):
    mail = EmailMessage()
    mail.set_content(f"宿題です。\n{LINKS[0]}\n", cte=encoding)
    mail.add_alternative(f'<a href="{LINKS[0]}">宿題</a>', subtype="html", cte=encoding)
    file = as_file(as_document(RESULTS[1])).encode()
    mail.add_attachment(file, maintype="application", subtype="json", filename="a.result.json")
    assert list(map(parse_result, find_results(mail.as_string()))) == RESULTS


def test_a_link_that_was_cut_short_is_not_passed_over_and_spoils_no_other():
    cut, whole = find_results(f"{LINKS[0][:-40]}\n{LINKS[1]}")
    assert parse_result(whole) == RESULTS[1]
    with pytest.raises(ValueError, match="damaged"):
        parse_result(cut)


def test_a_file_that_was_pasted_into_a_message_is_found_beside_a_link():
    text = f"Mine:\n```json\n{as_file(as_document(RESULTS[0]))}```\nand Ren's: {LINKS[1]}"
    assert list(map(parse_result, find_results(text))) == RESULTS


@pytest.mark.parametrize("is_plain", [(False, False), (True, False), (False, True)])
def test_several_mails_and_plain_links_may_be_in_one_text(is_plain):
    def sent(link):
        mail = EmailMessage()
        mail["Subject"] = "宿題"
        mail.set_content(f"{link}\n-- \nAoi", cte="base64")
        return mail.as_string()

    parts = (link if plain else sent(link) for link, plain in zip(LINKS, is_plain, strict=True))
    assert list(map(parse_result, find_results("\n\n".join(parts)))) == RESULTS


def test_a_signature_is_no_part_of_a_check_that_is_all_letters():
    assert list(find_results("#1.result.AAAA.bcdbae\n-- \nAoi")) == ["#1.result.AAAA.bcdbae"]
