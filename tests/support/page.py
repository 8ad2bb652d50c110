"""A page without a browser: a Session, and the state that its updates add up to."""

import json
from array import array

from ashiato.app.session import Session


class Page:
    def __init__(self, link=None, stored=None, language="en", **options):
        self.session = Session()
        self.state = {}
        self.stored = dict(stored or {})
        """What the next visit would find: the versions of each record, newest first."""
        self.written = []
        self.do("start", language=language, records=self.stored, link=link, **options)

    def do(self, callback, /, **arguments):
        """Make a call, and finish the work that it causes."""
        result = self.session.call(self.session.kind, callback, arguments)
        while self.session.is_busy:
            self.session.work(0.01)
        self.receive()
        return json.loads(result)

    def start(self, callback, /, **arguments):
        """Like ``do``, but leaves the work undone."""
        self.session.call(self.session.kind, callback, arguments)
        self.receive()

    def work_until(self, condition):
        while not condition():
            assert self.session.is_busy
            self.session.work(0)
            self.receive()

    def receive(self):
        update = self.session.take_update()
        changes = json.loads(update.json)
        if "scene" in changes:
            before = {} if "kind" in changes else self.scene
            changes["scene"] = before | changes["scene"] | update.buffers
        self.state |= changes
        for name, text in self.state.pop("records", {}).items():
            self.written.append(name)
            self.stored.pop(name, None)
            if text is not None:
                self.stored = {name: [text]} | self.stored

    def __getitem__(self, section):
        return self.state[section]

    def open(self, rows):
        assert self.do("open_source", source=rows.replace("/", "\n")), self.notice

    def choose(self, activity, **settings):
        self.do("choose_activity", value=activity)
        self.set(**settings)

    def set(self, **settings):
        for name, value in settings.items():
            self.do("change_setting", name=name, value=value)

    def stroke(self, tool, *cells, value=0):
        """With the tool given or, if that is None, the one in hand."""
        if tool:
            self.do("choose_tool", name=tool, value=value)
        (x, y), *others = [(x + 0.5, y + 0.5) for x, y in cells]
        self.do("press", x=x, y=y)
        for x, y in others:
            self.do("drag", xs=[x], ys=[y])
        self.do("release", is_tap=not others)

    def tap(self, x, y):
        self.stroke(None, (x, y))

    def keys(self, *keys):
        for key in keys:
            self.do("key", key=key.removeprefix("Shift+"), is_shifted=key.startswith("Shift+"))

    def download(self, callback, /, **arguments):
        """The text of the file that a call hands over, or None."""
        self.state.pop("files", None)
        self.do(callback, **arguments)
        return self.state.get("files", [{}])[0].get("text")

    def new_records(self, source, records=()):
        """What importing a file adds to My puzzles, or None."""
        self.state.pop("new_records", None)
        self.do("import_records", source=source, records=list(records))
        return self.state.get("new_records", {}).get("records")

    def cells(self, field):
        width = self.scene["width"]
        return [(cell % width, cell // width) for cell in array("i", self.scene[field])]

    def blocks(self, kind, cards=("panel", "tray", "details", "options")):
        waiting = [block for card in cards for block in self._card(card)]
        for block in waiting:
            waiting += block["items"] if block["type"] in ("Row", "Fold", "Group") else []
            waiting += block.get("buttons", [])
        return [block for block in waiting if block["type"] == kind]

    def _card(self, name):
        return self[name]["blocks"] if name in ("verdict", "course_dialog") else self[name]

    def block(self, kind, index=0):
        return self.blocks(kind)[index]

    def said(self, kind, index=0):
        return "".join(self.block(kind, index)["text"])

    def click(self, text):
        (action,) = (each["action"] for each in self.blocks("Button") if text in each["text"])
        return self.do(action["call"], **json.loads(action["arguments"]))

    @property
    def scene(self):
        return self["scene"]

    @property
    def step(self):
        return self["transport"] and self["transport"]["step"]

    @property
    def activity(self):
        return self["menu"]["activity"]

    @property
    def settings(self):
        """As the controls show them."""
        shown = {each["id"]: each["value"] for each in self.blocks("Select")}
        return self.session.workspace.document.contents.settings | shown

    @property
    def counters(self):
        return {each["label"]: each["value"] for each in self.block("Counters")["items"]}

    @property
    def puzzle(self):
        return self.session.workspace.activity.puzzle

    @property
    def saved_text(self):
        return self.download("save_text")

    @property
    def rows(self):
        return "/".join(self.saved_text.splitlines())

    @property
    def answer(self):
        return "".join(self["answer"]["text"])

    @property
    def remarks(self):
        return ["".join(remark) for remark in self["answer"]["remarks"]]

    @property
    def notice(self):
        messages = self["notice"]["messages"] if self["notice"] else []
        return " ".join("".join(message) for message in messages)
