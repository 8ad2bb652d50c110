"""What is shown at each step of a C or C++ program is what was there."""

from collections import deque

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ashiato.programs.drawing.summary import summarise
from ashiato.programs.languages import language_named
from ashiato.programs.runs.inputs import Given
from ashiato.programs.tasks.cases import Case
from ashiato.programs.tasks.mazes import maze_of
from ashiato.programs.tasks.ours import TASKS
from support.compiled import machines_of, run

C = language_named("c")


def shown(machine, name):
    return C.write_value(machine, machine.value_of(name), 10_000)


def test_each_line_shows_what_its_comment_says():
    source = r"""#include <stdio.h>
#include <stdlib.h>
#include <string.h>
typedef struct { int y, x; } Cell;
typedef struct Node { int n; struct Node *next; } Node;
double half = 0.5;
int by_size(const void *a, const void *b) { return *(int *)a - *(int *)b; }
void set(int *p, int row[], char (*rows)[3]) {
    *p = 7;                                  // p = → 7
    p[0]++;                                  // n = 8
    row[1] = 4;                              // row = {1, 4, 3}
    rows[1][0] = '*';                        // rows = {"S.", "*G"}
}
int main(void) {
    int n;                                   // n = unset
    sscanf("12", "%d", &n);                  // n = 12
    char word[4];                            // word = {unset, unset, unset, unset}
    strcpy(word, "路");                      // word = "路"
    int a[] = {3, 1, 2};                     // a = {3, 1, 2}
    qsort(a, 3, sizeof *a, by_size);         // a = {1, 2, 3}
    char rows[2][3] = {"S.", "#G"};
    set(&n, a, rows);                        // a = {1, 4, 3}
    Cell c;
    c.y = 2;                                 // c = {y=2, x=unset}
    for (int n = 0; n < 1; n++) {
        half *= 3;                           // n = 0
    }
    long long big = 1LL << 40;               // n = 8
    big++;                                   // big = 1099511627777
    int *block = malloc(2 * sizeof(int));    // block = {unset, unset}
    block[1] = 5;                            // block = {unset, 5}
    block = realloc(block, 12);              // block = {unset, 5, unset}
    Node *list = NULL;                       // list = NULL
    list = calloc(1, sizeof(Node));
    list->next = calloc(1, sizeof(Node));
    list->next->n = 2;                       // list = {n=0, next={n=2, next=NULL}}
    int sheets[2][n - 6][1];
    memset(sheets, -1, sizeof sheets);       // sheets = {{{-1}, {-1}}, {{-1}, {-1}}}
    const char *text = "abc";                // text = "abc"
    int qy[4], qx[4], head = 0, tail = 0;
    qy[tail] = 1; qx[tail] = 2; tail++;
    qy[tail] = 3; qx[tail] = 4; tail++;      // qy+qx[head:tail] = {{1, 2}, {3, 4}}
    n = qy[head] + qx[head]; head++;         // qy+qx[head:tail] = {{3, 4}}
    return 0;                                // half = 1.5
}"""
    claims = {
        number: line.partition("// ")[2]
        for number, line in enumerate(source.split("\n"), 1)
        if "// " in line
    }
    found = {}
    for machine in machines_of(run(source)):
        if claim := claims.get(machine.line):
            name = claim.partition(" = ")[0]
            found[machine.line] = f"{name} = {shown(machine, name)}"
    assert found == claims


def test_a_million_cells_are_cut_to_the_board_and_filled_in_few_steps():
    source = """int d[1000][1000];
        int main(void) {
            for (int y = 0; y < 1000; y++)
                for (int x = 0; x < 1000; x++)
                    d[y][x] = -1;
            d[1][2] = 0;
        }"""
    recording = run(source)
    *_, machine = machines_of(recording)
    rows = [machine.contents(row) for row in machine.contents(machine.value_of("d"))]
    assert recording.steps < 2000
    assert len(rows) == len(rows[0]) < 50
    assert [(y, row.index(0)) for y, row in enumerate(rows) if set(row) != {-1}] == [(1, 2)]


def test_on_the_smallest_board_a_fill_is_not_taken_for_the_search():
    task = TASKS["shortest"]
    given_ = task.form.write(maze_of(Case(("S#G",))))
    recording = run(C.program_for("shortest", "model"), given_)
    assert summarise(recording, given_)["dist"].cells == [(0, 0)]


_CONTAINERS = r"""#include <array>
#include <cstdio>
#include <deque>
#include <map>
#include <queue>
#include <set>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <vector>
using namespace std;
int main() {
    vector<int> v; deque<pair<int, int>> d; queue<tuple<int, int, int>> q; stack<int> s;
    priority_queue<int> heap; set<int> seen; map<int, long long> m; unordered_map<int, int> u;
    string text; vector<bool> bits; vector<vector<int>> rows; array<int, 2> last = {0, 0};
    int what, n;
    while (scanf("%d %d", &what, &n) == 2) {
        if (what == 0) { v.push_back(n); d.push_back({n, 1}); q.push({n, 2, 3}); s.push(n); }
        if (what == 1) { seen.insert(n); m[n] += 5; u[n] += 1; d.push_front({n, 0}); }
        if (what == 2) { seen.erase(n); m.erase(n); u.erase(n); seen.insert(n + 1); }
        if (what == 3 && !v.empty()) { v.pop_back(); d.pop_front(); q.pop(); s.pop(); }
        if (what == 4) { text += "abcde"; bits.push_back(n % 2); rows.push_back({n}); }
        if (what == 4) { heap.push(n); }
        if (what == 5 && !rows.empty()) { rows[0].push_back(n); last[1] = n; heap = {}; }
        if (what == 6) { v.insert(v.begin(), n); v.pop_back(); m.clear(); text.clear(); }
        puts("");
    }
}"""


def _apply(state, what, n):
    v, d, q, s, heap, seen, m, u, text, bits, rows, last = state.values()
    if what == 0:
        for container, item in ((v, n), (d, (n, 1)), (q, (n, 2, 3)), (s, n)):
            container.append(item)
    elif what == 1:
        seen.add(n)
        m[n], u[n] = m.get(n, 0) + 5, u.get(n, 0) + 1
        d.appendleft((n, 0))
    elif what == 2:
        state.update(seen=seen - {n} | {n + 1})
        m.pop(n, None), u.pop(n, None)
    elif what == 3 and v:
        v.pop(), d.popleft(), q.popleft(), s.pop()
    elif what == 4:
        state.update(text=text + "abcde")
        bits.append(bool(n % 2)), rows.append([n]), heap.append(n)
    elif what == 5 and rows:
        rows[0].append(n)
        last[1] = n
        heap.clear()
    elif what == 6:
        state.update(v=[n, *v][:-1], m={}, text="")


def _plain(machine, value):
    contents = machine.contents(value)
    if not hasattr(value, "shape") or value.shape == "dict":
        return contents if hasattr(value, "shape") else value
    return set(contents) if value.shape == "set" else [_plain(machine, each) for each in contents]


@settings(max_examples=15)
@given(st.lists(st.tuples(st.integers(0, 6), st.integers(0, 6)), min_size=20, max_size=60))
@pytest.mark.slow
def test_containers_hold_what_pythons_own_would(operations):
    text = "".join(f"{what} {n}\n" for what, n in operations)
    recording = run(_CONTAINERS, Given(text, {}), ".cpp")
    state = {"v": [], "d": deque(), "q": deque(), "s": [], "heap": [], "seen": set(), "m": {}}
    state |= {"u": {}, "text": "", "bits": [], "rows": [], "last": [0, 0]}
    turns = (each for each in machines_of(recording) if each.line == _CONTAINERS.count("\n") - 1)
    for operation, machine in zip(operations, turns, strict=True):
        _apply(state, *operation)
        found = {name: _plain(machine, machine.value_of(name)) for name in state}
        assert found.pop("heap")[:1] == sorted(state["heap"])[-1:]
        expected = {name: state[name] for name in found}
        assert found == expected | {"d": list(state["d"]), "q": list(state["q"])}
