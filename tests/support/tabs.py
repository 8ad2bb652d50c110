"""A person at one tab of a shared browser, who goes only by what the page shows."""

from collections import defaultdict

from support.students import Student, Teacher

PROGRAM_STEP, *QUESTION_STEPS = "program", "first", "second"
"""Each step's note begins with its name."""


def browser_with_a_course():
    """Its two questions are on one view, and have the same choices."""
    teacher = Teacher()
    teacher.add("code", "S../..G", note=PROGRAM_STEP)
    for number, name in enumerate(QUESTION_STEPS, 2):
        teacher.add("search", note=name)
        teacher.unfold(number).fill("step-question", f"{name}?\n*Yes\nNo")
    return teacher.stored


class Tab:
    def __init__(self, profile, person, is_student, backups=()):
        self.person, self._is_student = person, is_student
        self._page = page = Student(profile=profile) if is_student else Teacher(profile=profile)
        for backup in backups:
            page.do("open_source", source=backup)
        self._place = page.do("course_cards")[0]["place"]
        if is_student:
            page.name = person
            page.do("start_course", place=self._place)
            page.introduce()
        else:
            page.do("leave_course")
            page.do("choose_verb", value="code")

    def hear(self):
        self._page.hear()

    def reload(self):
        self._page.reload()

    def backup_if_warned(self):
        page = self._page
        return [page.download("save_backup")] if page.storage.has_unstored_work else []

    # A student's work, and the teacher's own program.

    def go_to(self, step):
        page = self._page
        assert page["course"]["student"] == self.person
        while page["course"]["number"] > 1:
            page.do("move_in_course", by=-1)
        while not (page.answer == f"{step}?" or "".join(page["course"]["note"]).startswith(step)):
            page.do("move_in_course", by=1)
            assert not page["course_dialog"], f"The course has lost its step {step}."

    def program(self):
        if self._is_student:
            self.go_to(PROGRAM_STEP)
        return self._page.text if self._page.text.startswith("# text") else None

    def type_program(self, text):
        self._page.type(text)

    def choice(self, step):
        self.go_to(step)
        return {"○": 0, "×": 1}.get(self._page.status[0])

    def choose(self, choice):
        self._page.click(("Yes", "No")[choice])

    # The course.

    def _unfold(self, step):
        page = self._page
        for number in range(1, 4):
            if page.unfold(number).control("TextArea", "step-note")["value"].startswith(step):
                return page
        raise AssertionError(f"The course has lost its step {step}.")

    def note(self, step):
        typed = self._unfold(step).control("TextArea", "step-note")["value"]
        return typed.removeprefix(step) or None

    def type_note(self, step, text):
        self._unfold(step).fill("step-note", step + text)

    def move_step(self, step, by):
        self._unfold(step).press("step-later" if by > 0 else "step-earlier")

    # What can be reached.

    def everything(self):
        look_at = self.choice if self._is_student else self.note
        return {"program": self.program(), **{step: look_at(step) for step in QUESTION_STEPS}}

    def everything_in_any_version(self):
        page, found = self._page, defaultdict(set)
        while True:
            for thing, value in self.everything().items():
                found[thing].add(value)
            if not page["versions"]:
                return found
            self._press_for_a_version("Use the other")
            for thing, value in self.everything().items():
                found[thing].add(value)
            self._press_for_a_version("Discard the other")

    def _press_for_a_version(self, text):
        buttons = self._page.blocks("Button", ["versions"])
        self._page.use(next(each for each in buttons if each["text"] == text))
