"""A page without a browser: a Session, and the state that its updates add up to."""

import json
from array import array

from ashiato.app.session import Session


class Page:
    def __init__(self, link=None, stored=None, language="en"):
        self.session = Session()
        self.state = {}
        self.stored = dict(stored or {})
        """What the next visit would find: the versions of each record, newest first."""
        self.written = []
        self.tell("start", language=language, records=self.stored, link=link)

    def tell(self, callback, /, **arguments):
        return self._call("session", callback, arguments)

    def shelf(self, callback, /, **arguments):
        return self._call("shelf", callback, arguments)

    def do(self, callback, /, **arguments):
        return self._call(self.session.kind, callback, arguments)

    def start(self, callback, /, **arguments):
        """Like ``do``, but leaves the work that it causes undone."""
        self.session.call(self.session.kind, callback, arguments)
        self.receive()

    def _call(self, target, callback, arguments):
        result = self.session.call(target, callback, arguments)
        while self.session.busy:
            self.session.work(0.01)
        self.receive()
        return json.loads(self.session.to_json(result))

    def receive(self):
        update = self.session.take_update()
        self.state |= json.loads(update.json) | update.buffers
        for name, text in self.state.pop("records", {}).items():
            self.written.append(name)
            self.stored.pop(name, None)
            if text is not None:
                self.stored = {name: [text]} | self.stored

    def __getitem__(self, section):
        return self.state[section]

    def open(self, rows):
        assert self.tell("open_source", source=rows.replace("/", "\n")), self.notice

    def set(self, **settings):
        for name, value in settings.items():
            self.do("change_setting", name=name, value=value)

    def stroke(self, tool, *cells, **options):
        (x, y), *others = [(x + 0.5, y + 0.5) for x, y in cells]
        self.do("press", x=x, y=y, tool=tool, **options)
        for spot in others:
            self.do("drag", spots=[spot])
        self.do("release")

    def cells(self, section):
        width = self["board"]["width"]
        return [(cell % width, cell // width) for cell in array("i", self[section])]

    def block(self, kind, index=0):
        return [block for block in self["panel"] if block["type"] == kind][index]

    @property
    def counters(self):
        return dict(self.block("counters")["items"])

    @property
    def puzzle(self):
        return self.session.controller.puzzle

    @property
    def saved_text(self):
        _, _, text = self.do("save")
        return text

    @property
    def rows(self):
        return "/".join(self.saved_text.splitlines())

    @property
    def answer(self):
        return "".join(self["answer"]["text"])

    @property
    def notice(self):
        return " ".join(self["notice"]["messages"]) if self["notice"] else ""
