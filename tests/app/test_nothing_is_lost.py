"""Three tabs and two students at one computer, doing anything in any order.

The model knows nothing of records. For each thing that can be edited, it has the values that are
*owed*: each one that was put in, until somebody who could see it has put another in its place.
"""

from collections import defaultdict
from functools import cache
from itertools import count

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from support.storage import Profile
from support.tabs import PROGRAM_STEP, QUESTION_STEPS, Tab, browser_with_a_course

STUDENTS = ("Aoi", "Ren")
TEACHER = "the teacher"

tabs = st.integers(0, 2)
people = st.sampled_from([*STUDENTS, STUDENTS[0], TEACHER])
steps = st.sampled_from([PROGRAM_STEP, *QUESTION_STEPS])

_first_entries = cache(browser_with_a_course)


class Computer(RuleBasedStateMachine):
    @initialize(first=st.lists(people, min_size=3, max_size=3))
    def open_three_tabs(self, first):
        self.profile = Profile(_first_entries())
        self.tabs = [Tab(self.profile, person, person in STUDENTS) for person in first]
        self.owed = defaultdict(set)
        self.backups = []
        self.texts = (f"# text {number}" for number in count())

    def put(self, thing, seen, value):
        self.owed[thing] = self.owed[thing] - {seen} | {value}

    @rule(at=tabs)
    def type_a_program(self, at):
        tab, text = self.tabs[at], next(self.texts)
        self.put((tab.person, "program"), tab.program(), text)
        tab.type_program(text)

    @rule(at=tabs, step=st.sampled_from(QUESTION_STEPS), choice=st.integers(0, 1))
    def answer_or_write_a_note(self, at, step, choice):
        tab = self.tabs[at]
        if tab.person == TEACHER:
            text = next(self.texts)
            self.put((TEACHER, step), tab.note(step), text)
            tab.type_note(step, text)
        elif tab.choice(step) is None:
            self.put((tab.person, step), None, choice)
            tab.choose(choice)

    @rule(at=tabs, step=steps, by=st.sampled_from([-1, 1]))
    def move_about_or_move_a_step(self, at, step, by):
        tab = self.tabs[at]
        if tab.person == TEACHER:
            tab.move_step(step, by)
        else:
            tab.go_to(step)

    @rule(at=tabs)
    def hear_the_other_tabs(self, at):
        self.tabs[at].hear()

    @rule(at=tabs)
    def reload(self, at):
        self.tabs[at].reload()

    @rule(at=tabs, person=people)
    def close_and_open_another(self, at, person):
        """Somebody who is warned that their work is not kept saves a backup."""
        self.backups += self.tabs[at].backup_if_warned()
        self.tabs[at] = Tab(self.profile, person, person in STUDENTS)

    @rule()
    def fill_the_storage_or_make_room(self):
        self.profile.is_full = not self.profile.is_full

    def teardown(self):
        if not hasattr(self, "tabs"):
            return
        for tab in self.tabs:
            self.backups += tab.backup_if_warned()
        for person in (*STUDENTS, TEACHER):
            later = Tab(Profile(self.profile.entries), person, person in STUDENTS, self.backups)
            shown, reachable = later.everything(), later.everything_in_any_version()
            for thing, value in shown.items():
                owed = self.owed[person, thing]
                assert owed <= reachable[thing]
                assert value in owed or not owed
                if person in STUDENTS and not owed:
                    assert reachable[thing] == {None}, "It has somebody else's work."
            for other in {*STUDENTS, TEACHER} - {person}:
                assert not self.owed[other, "program"] & reachable["program"]


TestComputer = Computer.TestCase
# Shrinking a failure takes many minutes, and 25 steps can be read as they are.
TestComputer.settings = settings(max_examples=80, stateful_step_count=25, phases=[Phase.generate])
