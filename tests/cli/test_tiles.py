from ashiato.tiles import parse_puzzle
from support.sliding import replay

HARD = "1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0"


def test_solve(run):
    answer = run("tiles", "solve", "12/3*", "23/1*", "--json").json
    assert (answer["solvable"], answer["moves"], answer["optimal"]) == (True, 4, True)
    replay(parse_puzzle("12/3*", "23/1*"), answer["blank_moves"])
    assert run("tiles", "solve", "-", stdin="12\n*3").out.startswith("1 2    1 2\n* 3    3 *\n")


def test_unsolvable_is_an_answer_with_its_reason(run):
    answer = run("tiles", "solve", "21/3*", "--json").json
    assert (answer["solvable"], answer["moves"], answer["blank_moves"]) == (False, None, None)
    assert "Swapping 2 and 1" in run("tiles", "solve", "21/3*").out


def test_a_time_limit_gives_the_best_so_far(run):
    answer = run("tiles", "solve", HARD, "--time-limit", "0.2", "--json").json
    assert not answer["optimal"]
    assert answer["lower_bound"] < replay(parse_puzzle(HARD), answer["blank_moves"])


def test_the_breadth_first_log(run):
    lines = run(
        "tiles", "solve", "12/3*", "23/1*", "--algorithm", "bfs", "--trace"
    ).out.splitlines()
    assert lines[:4] == ["get(1): 12/3*", "new: 1*/32", "new: 12/*3", "get(2): 1*/32"]
    assert run("tiles", "solve", "21/3*", "--algorithm", "bfs", "--json").json["examined"] == 12


def test_a_textbook_search_keeps_to_its_budget(run):
    status, out, err = run("tiles", "solve", HARD, "--algorithm", "bfs", "--memory", "2")
    assert (status, out, "2 MB" in err) == (3, "", True)


def test_a_link_and_a_file(run, tmp_path):
    link = run("tiles", "link", "アイ/ウ*", "イウ/ア*").out.strip()
    (tmp_path / "puzzle").write_text("アイ/ウ*\nイウ/ア*\n", encoding="cp932")
    for source in (link, tmp_path / "puzzle"):
        assert run("tiles", "solve", source, "--json").json["moves"] == 4
    assert "Cannot open" in run("tiles", "solve", "missing.txt").err


def test_a_textbook_search_has_the_usual_time_limit(run, monkeypatch):
    monkeypatch.setattr("ashiato.cli.tiles.USUAL_SECONDS", 0.05)
    assert run("tiles", "solve", HARD, "--algorithm", "idastar").status == 3


def test_the_goal_may_be_a_link_and_a_missing_file_is_named(run):
    link = run("tiles", "link", "12/3*", "23/1*").out.strip()
    assert run("tiles", "solve", "12/3*", link, "--json").json["moves"] == 4
    assert "Cannot open" in run("tiles", "solve", "puzzles/one.csv").err


def test_a_search_that_is_not_run_has_a_table_with_no_rows(run):
    unsolvable = "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0"
    assert run("tiles", "solve", unsolvable, "--trace", "--csv").out.count("\n") == 1


def test_the_notes_name_the_flag_that_takes_an_offer(run):
    spiral = "1 2 3/0 8 4/7 6 5"
    notes = run("tiles", "solve", spiral).err
    assert "--goal spiral" in notes
    assert run("tiles", "solve", spiral, "--goal", "spiral", "--json").json["moves"] == 1
    assert "of its own" in run("tiles", "solve", spiral, spiral, "--goal", "spiral").err


def test_one_case_of_several(run):
    cases = "12/3*\n12/*3\n*2/13"
    assert run("tiles", "solve", cases, "--case", "3", "--json").json["moves"] == 2
    assert "no puzzle 4" in run("tiles", "solve", cases, "--case", "4").err
