"""The questions under Try, answered through the page from traces written again here."""

import json
import math
import re
from collections import Counter
from dataclasses import replace
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ashiato.maze.lessons.c_program import trace_c
from ashiato.maze.searching.solving import ALGORITHMS
from support.mazes import as_networkx, exam_moves, mazes
from support.page import Page
from support.shogi import boards, every_walk

ROOM = "S..../.#2#./...#./.#.../...#G"
AROUND = [(0, -1), (1, 0), (0, 1), (-1, 0)]


def opened(puzzle, activity, kind="maze", language="en", **chosen):
    page = Page(language=language)
    page.do("show_puzzle", kind=kind)
    if isinstance(puzzle, str):
        page.open(puzzle)
    else:
        page.session.workspace.open_puzzle(puzzle)
    page.choose(activity, **chosen)
    return page


def example(name, activity, **chosen):
    page = Page()
    page.do("open_example", name=name)
    page.choose(activity, **chosen)
    return page


def cells_in(text):
    return [(int(x), int(y)) for x, y in re.findall(r"\((-?\d+),(-?\d+)\)", text)]


def is_right(page):
    return page.said("Headline").startswith("○")


def sight(page):
    return page["answer"], page["panel"], page.scene


def count_of(page):
    return int(re.match(r"\d+ of (\d+)", page.answer)[1]) if page.answer[0].isdigit() else 0


# The searches.


def moments(maze, algorithm):
    """After 0, 1, 2… steps: each waiting cell's distance and rank."""
    graph = as_networkx(maze)

    def around(cell):
        near = [(cell[0] + dx, cell[1] + dy) for dx, dy in AROUND]
        return [each for each in near if graph.has_edge(cell, each) or graph.has_edge(each, cell)]

    def rank(cell):
        guess = min(abs(cell[0] - x) + abs(cell[1] - y) for x, y in maze.goals)
        cost = distance[cell]
        ranks = {"dijkstra": (cost,), "astar": (cost + guess, guess), "greedy": (guess,)}
        return ranks.get(algorithm, (0,))

    waiting = [maze.start]
    if algorithm == "bidirectional":
        waiting += sorted(maze.goals, key=lambda goal: goal[::-1])
    distance = dict.fromkeys(waiting, 0)
    is_ranked = algorithm in ("dijkstra", "astar", "greedy")
    while waiting:
        yield {cell: (distance[cell], rank(cell)[0]) for cell in waiting}
        if algorithm == "dfs":
            if fresh := [cell for cell in around(waiting[-1]) if cell not in distance]:
                distance[fresh[0]] = len(waiting)
                waiting.append(fresh[0])
            else:
                waiting.pop()
            continue
        cell = waiting[-1] if algorithm == "dfs-stack" else min(waiting, key=rank)
        waiting.remove(cell)
        for x, y in around(cell):
            cost = distance[cell] + (maze.costs[y * maze.width + x] if is_ranked else 1)
            if is_ranked and (x, y) in waiting and cost < distance[x, y]:
                waiting.remove((x, y))
                del distance[x, y]
            if (x, y) not in distance:
                distance[x, y] = cost
                waiting.append((x, y))


def answer_rightly(page, algorithm, tie=0):
    step = int(re.search(r"After (\d+)", page.answer)[1])
    waiting = next(islice(moments(page.puzzle, algorithm), step, None))
    assert not page.scene["path"]
    assert not page.scene["figures"]
    if page.blocks("Field"):
        (cell,) = cells_in(page.answer)
        page.do("check_answer", value=str(waiting[cell][0]))
        return "distance"
    if "lowest" in page.answer:
        least = min(rank for _, rank in waiting.values())
        ties = [cell for cell in waiting if waiting[cell][1] == least]
        page.tap(*ties[tie % len(ties)])
        return "lowest"
    assert not {1, 3} & set(page.scene["marks"])
    for cell in waiting:
        page.tap(*cell)
    page.click("Check")
    return "waiting"


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@settings(max_examples=15, deadline=None)
@given(maze=mazes(), seed=st.integers(0, 99))
def test_search_questions_agree_with_an_independent_trace(algorithm, maze, seed):
    page = opened(maze, "trace", algorithm=algorithm, seed=str(seed))
    for _ in range(count_of(page)):
        answer_rightly(page, algorithm, tie=seed)
        assert is_right(page)
        page.do("next_question")


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_a_round_has_every_kind_a_score_and_a_fresh_round_after_it(algorithm):
    page = opened(ROOM, "trace", algorithm=algorithm)
    kinds, rounds = set(), set()
    for _ in range(3):
        asked = []
        for number in range(1, 6):
            assert page.answer.startswith(f"{number} of 5")
            asked.append(page.answer)
            kinds.add(answer_rightly(page, algorithm))
            assert sight(Page(stored=page.stored)) == sight(page)
            page.click("Next question" if number < 5 else "5 of 5 right. More questions")
        rounds.add(tuple(asked))
    assert len(kinds) == (3 if algorithm in ("dijkstra", "astar", "greedy") else 2)
    assert len(rounds) > 1


@pytest.mark.parametrize("seed", range(8))
def test_no_list_of_ranks_holds_a_later_answer(seed):
    page, listed = example("marsh", "trace", algorithm="astar", seed=str(seed)), []
    for _ in range(count_of(page)):
        kind = answer_rightly(page, "astar")
        if kind != "waiting":
            assert cells_in(page.said("Sentence"))[0] not in listed
        if kind == "lowest":
            listed += cells_in(json.dumps(page.block("Chips")))
        page.do("next_question")


def test_picked_cells_can_be_unpicked_outlive_a_reload_and_a_miss_is_explained():
    page = opened("S.G/.#.", "trace", algorithm="bfs")
    assert page.answer.startswith("1 of 3. After 1 ")
    for cell in [(1, 0), (2, 1), (2, 0), (2, 1)]:
        page.tap(*cell)
    page = Page(stored=page.stored)
    assert [chip["text"] for chip in page.block("Chips")["items"]] == ["(1,0)", "(2,0)"]
    page.click("Check")
    assert not is_right(page)
    assert "(2,0) has not been found yet" in page.said("Sentence")
    assert "(0,1) is missing: it was found from (0,0)" in page.said("Sentence")


def test_ranks_that_differ_only_by_rounding_are_a_tie():
    chosen = {"algorithm": "astar", "diagonal": "1", "estimate": "euclid"}
    for seed in range(4):
        page = opened("S...../....../...##./...#G./......", "trace", seed=str(seed), **chosen)
        for _ in range(count_of(page)):
            stored, is_lowest = dict(page.stored), "lowest" in page.answer
            page.tap(0, 0)
            page.do("check_answer", value="0")
            page.do("check_picked")
            chips = page.block("Chips")["items"] if is_lowest else []
            least = min((float(chip["detail"]) for chip in chips), default=0)
            for chip in chips:
                other = Page(stored=stored)
                other.tap(*cells_in(chip["text"])[0])
                assert is_right(other) == math.isclose(float(chip["detail"]), least)
            page.do("next_question")


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("activity", ["trace", "endless", "questions"])
@settings(max_examples=12, deadline=None)
@given(maze=mazes(max_side=4), algorithm=st.sampled_from(ALGORITHMS), data=st.data())
def test_any_reply_and_any_record_is_met_with_words(language, activity, maze, algorithm, data):
    page = opened(maze, activity, language=language, algorithm=algorithm)
    page.session.workspace.activity.resume(data.draw(st.lists(st.integers(-2, 20), max_size=6)))
    for _ in range(5):
        page.tap(*(data.draw(st.integers(0, side - 1)) for side in (maze.width, maze.height)))
        if page.blocks("Field"):
            page.do("check_answer", value="2")
        if buttons := page.blocks("Button", ["panel"]):
            action = data.draw(st.sampled_from(buttons))["action"]
            page.do(action["call"], **json.loads(action["arguments"]))
        assert page.answer


# maze0.


def test_why_maze0_never_ends_on_the_exercises_map():
    page = example("maze0", "endless")
    for cell, printed in [((1, 0), 1), ((1, 2), 2), ((1, 1), 3)]:
        lines = [chip["text"] for chip in page.block("Chips")["items"]]
        assert lines == ["(1,1)", "(1,0)X", "(1,2)"][:printed]
        page.tap(*cell)
        assert is_right(page)
        assert "remember" not in json.dumps(page["panel"])
        page.click("Next question")
    page.click("There is no route to the goal")
    assert not is_right(page)
    assert "(1,1) (1,0)X (1,2)" in page.said("Sentence")
    assert sight(Page(stored=page.stored)) == sight(page)
    page.click("3 of 4 right. Start again")
    assert page.answer.startswith("1 of 4")


@settings(max_examples=60, deadline=None)
@given(maze=mazes(max_side=4))
def test_maze0_questions_agree_with_what_it_prints_whether_or_not_it_ends(maze):
    lines = list(trace_c(maze, "maze0"))  # tests/maze holds this to plain recursion.
    page = opened(maze, "endless")
    for _ in range(count_of(page) - 1):
        line = (
            lines[-1] if "second time" in page.answer else lines[int(page.block("Chips")["count"])]
        )
        page.tap(*cells_in(line)[0])
        assert is_right(page)
        page.do("next_question")
    reasons = {"K": "It happens to head straight for the goal", "X": "The start is walled in"}
    page.click(reasons.get(lines[-1][-1], "It keeps no record of its path"))
    assert is_right(page)


# The exam.


def test_a_tap_answers_the_exams_question_about_a_cell_and_no_other():
    page = example("exam-four-routes", "questions")
    page.tap(0, 0)
    assert not page.blocks("Headline")
    page.do("check_answer", value="1")
    page.do("next_question")
    route = int(re.search(r"route (\d)", page.answer)[1])
    later = exam_moves(page.puzzle)[[14, 38, 66][route - 1] :]
    x, y = next(at for kind, at, _, _ in later if kind == "forward")
    page.tap(x - 1, 5 - y)
    assert is_right(page)


@pytest.mark.parametrize("seed", range(6))
def test_the_exams_feedback_keeps_to_its_own_question(seed):
    page = example("exam-four-routes", "questions", seed=str(seed))
    for number, reply in enumerate(["1", "1,1", "1"], 1):
        page.do("check_answer", value=reply)
        assert not any(page.scene["figures"])
        assert ("at move" in json.dumps(page["panel"])) == (number == 3)
        page.do("next_question")
    first, last, x, y = map(int, re.findall(r"\d+", page.answer)[2:])
    visits = [at for _, at, _, _ in exam_moves(page.puzzle)[first - 1 : last]].count((x, y))
    page.do("check_answer", value=str(visits))
    assert is_right(page)
    cell = (5 - y) * 5 + x - 1
    assert (page.scene["figures"][cell], page.scene["touched"]) == (str(visits), cell)


def test_fresh_practice_mazes_ask_about_different_moves():
    page, asked = example("exam-four-routes", "questions"), set()
    for _ in range(12):
        page.click("New practice maze")
        asked.add(page.answer)
    assert len(asked) > 2


# The silver general.


@settings(max_examples=25, deadline=None)
@given(board=boards(max_side=4, max_moves=3))
def test_tables_by_hand_agree_with_every_walk(board):
    page = opened(board, "fill", kind="silver")
    for move in range(1, board.moves + 1):
        walks = every_walk(replace(board, moves=move))
        table = Counter(path[-1] for end, path in walks if end in ("success", "missed_king"))
        for done, (square, count) in enumerate(table.items()):
            assert f"{done} of {len(table)}" in page.answer
            page.tap(*square)
            page.do("check_count", value=str(count + 1))
            assert not is_right(page)
            assert sum(int(chip["text"]) for chip in page.block("Chips")["items"]) == count
            page.do("check_count", value=str(count))
            assert is_right(page)
        assert not page.blocks("Field")
        if not table or move == board.moves:
            break
        page.click("Next table")
    assert "Next table" not in json.dumps(page["panel"])


def test_the_exercises_tables_are_typed_in_reading_order_across_a_reload():
    page = Page()
    page.do("show_puzzle", kind="silver")
    page.choose("fill")
    for counts in ["1111", "1232113211"]:
        for count in counts:
            assert not page.scene["sources"]
            page.do("check_count", value=count)
            assert is_right(page)
        page.click("Next table")
    page.do("check_count", value="９")
    assert page.scene["sources"]
    assert sight(Page(stored=page.stored)) == sight(page)
    page.do("check_count", value="-1")
    assert page.notice == "Answer with one number."
    page.click("Start again")
    assert "0 of 4" in page.answer
