import pytest

from support.coding import Coder

PROGRAM = """from collections import deque
H, W = map(int, input().split())
rows = [input() for _ in range(H)]
dist = [[-1] * W for _ in range(H)]
dist[0][0], queue = 0, deque([(0, 0)])  # 始点
while queue:
    y, x = queue.popleft()
    for v, u in ((y + 1, x), (y, x + 1)):
        if v < H and u < W and rows[v][u] != "#" and dist[v][u] < 0:
            dist[v][u] = dist[y][x] + 1
            queue.append((v, u))
print(dist[-1][-1])
"""


@pytest.fixture
def program(tmp_path):
    def program(source=PROGRAM, encoding="utf-8"):
        (tmp_path / "search.py").write_bytes(source.encode(encoding))
        return tmp_path / "search.py"

    return program


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932"])
def test_a_trace_has_the_output_and_each_variables_cells(run, program, encoding):
    path = program(PROGRAM.replace("\n", "\r\n"), encoding)
    trace = run("code", "trace", path, "-", "--json", stdin="S#.\n..G").json
    assert (trace["output"], trace["error"]) == ("3\n", None)
    assert trace["lines"] > 30
    for name in ("dist", "queue"):
        assert trace["drawn"][name]["cells"] == [[0, 0], [0, 1], [1, 1], [2, 1]]


def test_a_failure_is_a_result_and_control_characters_stay_text(run, program):
    path = program("print('\\x1b[2J')\nrows = [0]\nrows[1]")
    result = run("code", "trace", path, "-", stdin="S.G")
    assert result.status == 0
    assert result.out.startswith("\\x1b[2J\n")
    assert "Stopped at line 3. IndexError" in result.out
    assert "Check that a cell is on the board" in result.out


@pytest.mark.parametrize(
    ("source", "board", "flags", "words"),
    [
        (PROGRAM, "SGG", [], "one goal"),
        (PROGRAM, "S.G", ["--task", "maze1"], "always (1,1)"),
        (PROGRAM, "1 2\n3 *", ["--task", "route"], "another kind of puzzle"),
        ("#" * 100_001, "S.G", [], "100 kB"),
    ],
    ids=["goals", "map", "task", "size"],
)
def test_bad_input(run, program, source, board, flags, words):
    result = run("code", "trace", program(source), "-", *flags, stdin=board)
    assert (result.status, result.out) == (1, "")
    assert words in result.err


def test_a_link_opens_code_with_the_program_the_board_and_the_task(run, program):
    link = run("code", "link", program(), "-", "--task", "route", stdin="S#.\n..G").out.strip()
    page = Coder(link=link)
    assert (page.text, page.rows, page.settings["task"]) == (PROGRAM, "S#./..G", "route")
    assert (page.output, page.run().output) == ("", "3\n")
