"""A page without a browser: a Session, and the state that its updates add up to."""

import json
from array import array

from ashiato.app.session import Session
from support.storage import Profile, TabStorage, name_in


class Page:
    def __init__(self, link=None, stored=None, language="en", profile=None, **options):
        """A tab of the profile given, or else of a browser of its own that has ``stored``."""
        self.storage = TabStorage(profile or Profile(stored))
        self._options = {"language": language, **options}
        self._load(link, "")

    def _load(self, link, bookmarks):
        self.session, self.state, self.written = Session(), {}, []
        self.storage.known = {}
        self.do(
            "start", entries=self.storage.news(), link=link, bookmarks=bookmarks, **self._options
        )

    def reload(self):
        self._load(self["course_link"] or self["link"], self["bookmarks"])
        return self

    def new_tab(self, link=None, **options):
        return type(self)(link, profile=self.storage.profile, **options)

    def hear(self):
        """Of what other tabs have stored. Until then, this one is like a frozen tab."""
        self.do("hear_storage", entries=self.storage.news())
        return self

    @property
    def stored(self):
        """What the next visit would find."""
        return dict(self.storage.profile.entries)

    def key_of(self, name):
        (key,) = (key for key in self.stored if name_in(key).startswith(name))
        return key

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
        for write in self.state.pop("writes", ()):
            self.written += map(name_in, write["entries"])
            self.storage.take(write)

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

    @property
    def my_puzzles(self):
        """The oldest first."""
        return self.session.my_puzzles.readable()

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
