import json
from collections import deque
from random import Random

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ashiato.core.messages import LANGUAGES
from ashiato.maze import generate, solve, to_link
from ashiato.maze.lessons.questions import exam_questions, practice_maze
from support.mazes import all_routes, as_networkx, can_step, exam_moves, mazes
from support.page import Page

KINDS = ("maze", "silver", "tiles")
SITE = "https://example.org/a/"


def playing(kind, rows=None):
    page = Page()
    page.do("show_puzzle", kind=kind)
    if rows:
        page.open(rows)
    return Page(link=page.do("share", site=SITE, is_hidden=True)["link"])


@pytest.mark.parametrize(
    ("kind", "secret"), [("maze", "33"), ("silver", "0.2317"), ("tiles", "18")]
)
def test_a_play_link_hides_the_answer_until_asked_and_cannot_be_edited(kind, secret):
    page = playing(kind)
    link = page["link"]
    shown = ("answer", "panel", "details", "options", "transport")
    assert secret not in json.dumps([page.state.get(name) for name in shown])
    assert len(page.scene.get("path", b"")) <= 4
    page.keys("Delete", " ")
    page.do("reveal")
    assert secret in json.dumps(page["answer"])
    assert page["link"] == link


def test_walking_a_maze():
    page = playing("maze", "S.#/.../#.G")
    page.keys("ArrowUp")
    page.stroke(None, (0, 0), (2, 0))
    assert page.cells("path") == [(0, 0), (1, 0)]
    page.do("undo")
    page.stroke(None, (0, 1), (1, 1), (1, 2))
    page.do("give_hint")
    assert page.scene["touched"] == 8
    page.keys("ArrowRight")
    assert (page.answer, page["answer"]["remarks"][1]) == (
        "You made it in 4 moves!",
        "Nobody can do better!",
    )


def test_a_longer_walk_is_compared_with_the_best():
    page = playing("maze", "S.G/...")
    page.stroke(None, (0, 1), (2, 1), (2, 0))
    assert page["answer"]["remarks"][1] == "Yours is 2 more."
    assert page.cells("detour") == [(0, 0), (1, 0), (2, 0)]


def test_sliding_with_hints_after_a_wrong_move():
    page = playing("tiles")
    page.keys("ArrowDown")
    for _ in range(19):
        if not page.answer.startswith("Solved"):
            page.do("give_hint")
            page.stroke(None, divmod(page.scene["hint"]["origin"], 3)[::-1])
    assert page.answer in ("Solved in 18 moves!", "Solved in 20 moves!")


@pytest.mark.parametrize(
    ("guess", "words"), [("１／４００", "close"), ("2.3 %", "9.9 times too high"), ("0", "too low")]
)
def test_guessing_the_chance(guess, words):
    page = playing("silver")
    page.do("guess", value="150")
    assert "from 0 to 100" in page.notice
    page.do("give_hint")
    assert page.block("Note", 1)["text"] == "It is between 0.1% and 1%."
    page.do("guess", value=guess)
    assert words in page.said("Headline")


def breadth_first_order(maze):
    queue, order = deque([maze.start]), [maze.start]
    while queue:
        x, y = cell = queue.popleft()
        yield cell
        if cell in maze.goals:
            return
        for point in [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]:
            if point not in order and can_step(maze, cell, point):
                order.append(point)
                queue.append(point)


@given(mazes(max_side=4, with_costs=False))
def test_the_quiz_agrees_with_an_independent_breadth_first_search(maze):
    page = Page(link=to_link(maze))
    page.choose("quiz")
    order = list(breadth_first_order(maze))
    for x, y in order:
        page.tap(x, y)
    assert page.counters == {"Correct": str(len(order)), "Mistakes": "0", "Remaining": "0"}
    assert page.answer == "The search is over."


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("algorithm", ["dfs", "bidirectional", "dijkstra", "astar", "greedy"])
def test_exactly_one_cell_is_right_and_every_miss_gets_its_reason(language, algorithm):
    page = Page(language=language)
    page.open("S.3/.#./2.G")
    page.choose("quiz", algorithm=algorithm)
    taken = []
    for _ in range(4):
        for cell in [(x, y) for y in range(3) for x in range(3)]:
            page.tap(cell[0], cell[1])
            if page.said("Sentence").startswith("○"):
                taken.append(cell)
                break
            assert page.said("Sentence").startswith(f"× ({cell[0]},{cell[1]})")
    assert len(taken) == 4
    if algorithm == "dijkstra":
        costs = nx.shortest_path_length(as_networkx(page.puzzle), (0, 0), weight="weight")
        assert [costs[cell] for cell in taken] == sorted(costs.values())[:4]


@given(st.integers(), mazes(max_side=3))
def test_exam_questions_agree_with_an_independent_trace(seed, other):
    practice = practice_maze(Random(seed))
    assert 2 <= len(all_routes(practice)) <= 5
    assert len(exam_questions(practice, Random(seed))) == 4
    for maze in (practice, other):
        moves = [None, *exam_moves(maze)]
        found = [None, *(number for number, move in enumerate(moves) if move and move[3])]
        for question in exam_questions(maze, Random(seed)):
            asked = question.text.values
            match question.text.code.rpartition(".")[2]:
                case "stack":
                    expected = (moves[asked["move"]][2],)
                case "entered":
                    later = moves[found[asked["route"]] + 1 :]
                    expected = next(at for kind, at, _, _ in later if kind == "forward")
                case "between":
                    expected = (found[asked["next_route"]] - found[asked["route"]],)
                case "visits":
                    stretch = moves[asked["first"] : asked["last"] + 1]
                    expected = (sum(f"({x},{y})" == asked["cell"] for _, (x, y), _, _ in stretch),)
            assert question.answer == expected


def test_each_answer_leads_to_its_moment():
    page = Page()
    page.do("open_example", name="exam-four-routes")
    page.choose("questions")
    for question in exam_questions(page.puzzle, Random(0)):
        page.do("check_answer", value=question.written_answer)
        assert page.block("Headline")["text"][0].startswith("○")
        assert page.step == question.move
        page.do("next_question")
    assert page.settings["seed"] == "1"


def test_two_searches_on_one_timeline():
    page = Page()
    page.do("open_example", name="marsh")
    page.choose("compare", rival="bfs")
    page.do("seek_end")
    assert page.block("Table")["rows"][2] == [
        "Route cost",
        "20",
        str(solve(page.puzzle, "bfs").cost),
    ]
    assert page["transport"]["length"] == max(
        solve(page.puzzle, a).steps for a in ("bfs", "dijkstra")
    )


def test_a_title_travels_in_the_link_and_stays_text():
    page = Page()
    page.do("set_title", title='第1回 "><b>')
    shared = page.do("share", site=SITE, is_hidden=False)
    assert Page(link=shared["link"])["title"] == '第1回 "><b>'
    assert 'title="第1回 &quot;&gt;&lt;b&gt;"' in shared["embed"]
    assert shared["qr"].startswith("<svg")
    page.do("open_link", link=to_link(generate(201, 201)))
    assert page.do("share", site=SITE, is_hidden=False)["qr"] is None


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(("count", "questions"), [(0, True), (2, True), (2, False)])
def test_worksheets(kind, count, questions):
    page = Page()
    page.do("show_puzzle", kind=kind)
    page.do("make_worksheet", count=count, with_questions=questions, with_key=True, site=SITE)
    items = page["worksheet"]["items"]
    assert len(items) == (count or 1)
    assert all(
        item["qr"] and item["answers"] and bool(item["questions"]) == questions for item in items
    )
    assert page.do("example_thumbnails").keys() == set(page["examples"])


def test_trying_a_maze_with_no_goal_asks_for_one():
    page = Page()
    page.open("S../...")
    page.do("choose_verb", value="try")
    assert "needs a goal" in page.answer


def test_a_link_with_a_hidden_answer_can_be_undone_from_its_notice():
    page = Page()
    page.open("S.G")
    link = Page().do("share", site=SITE, is_hidden=True)["link"]
    page.do("open_link", link=link)
    assert page["notice"]["can_undo"]
    page.do("undo_change")
    assert (page.rows, page.activity) == ("S.G", "search")

    page.do("choose_verb", value="try")
    page.do("redo")
    assert page.rows == "S.G"


def test_undoing_a_slip_of_the_hand_returns_to_the_step():
    page = Page()
    page.do("seek", step=8)
    page.stroke("wall", (3, 1))
    page.do("undo")
    assert page.step == 8


def test_practice_questions_survive_sharing_and_end_with_a_score():
    teacher = Page()
    teacher.choose("questions")
    page = Page(link=teacher.do("share", site=SITE, is_hidden=True)["link"])
    assert "y+1, x+1" in page.block("Note")["text"]
    first, *others = exam_questions(page.puzzle, Random(0))
    page.do("check_answer", value="999")
    assert page.block("Headline")["text"][:2] == ["× Not 999: the answer is ", first.written_answer]
    for question in others:
        page.do("next_question")
        page.do("check_answer", value=question.written_answer)
    assert page.said("Button").startswith("3 of 4 right")


def test_a_quiz_lists_the_figures_that_it_asks_about():
    page = Page()
    page.open("S9G/3..")
    page.choose("quiz", algorithm="dijkstra")
    page.tap(0, 0)
    chips = [(chip["text"], chip["detail"]) for chip in page.block("Container")["items"]]
    assert sorted(chips) == [("(0,1)", "3"), ("(1,0)", "9")]


def test_the_key_of_an_exam_sheet_says_when_each_route_is_found():
    page = Page()
    page.do("open_example", name="exam-four-routes")
    page.do("make_worksheet", count=0, with_questions=True, with_key=True, site=SITE)
    answer, _ = page["worksheet"]["items"][0]["answers"]
    assert "4 routes in all, found at moves 14, 38, 66, 96." in answer


@pytest.mark.parametrize(
    ("rows", "reason"), [("S3G/3..", "joined the queue first"), ("S9G/3..", "is the lowest")]
)
def test_a_quiz_explains_a_tie_whichever_cell_was_tapped(rows, reason):
    page = Page()
    page.open(rows)
    page.choose("quiz", algorithm="dijkstra")
    page.tap(0, 0)
    page.tap(2, 1)
    assert reason in page.said("Sentence")
