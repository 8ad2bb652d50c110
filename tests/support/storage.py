"""The browser's storage without a browser: what static/js/storage/records.js does, in Python."""

import json


def entries_of(records):
    """From the texts of each name's versions. Names and versions both come newest first."""
    versions = [(name, text) for name, texts in records.items() for text in texts]
    return {
        f"ashiato.2.{name}@{1790000000000 - age}.old": text
        for age, (name, text) in enumerate(versions)
    }


def name_in(key):
    return key.removeprefix("ashiato.2.").partition("@")[0]


class Profile:
    """What the tabs of one browser share."""

    def __init__(self, entries=None):
        self.entries = dict(entries or {})
        self.is_full = False

    def store(self, write):
        if self.is_full and write["entries"]:
            return False
        self.entries |= write["entries"]
        for key in write["replaces"]:
            self.entries.pop(key, None)
        return True


class TabStorage:
    """What one tab knows of its profile, and what it has found no room for."""

    def __init__(self, profile):
        self.profile, self.waiting, self.known = profile, [], {}

    def present(self):
        entries = dict(self.profile.entries)
        for write in self.waiting:
            entries = applied(write, entries)
        return entries

    def take(self, write):
        self.known = applied(write, self.known)
        outdated = [each for each in self.waiting if each["entries"].keys() & write["replaces"]]
        self.waiting = [each for each in self.waiting if each not in outdated]
        merged = {"entries": {}, "replaces": [], "is_work": False}
        for each in (*outdated, write):
            merged["entries"] = applied(each, merged["entries"])
            merged["replaces"] += each["replaces"]
            merged["is_work"] |= each["is_work"]
        self.waiting.append(merged)
        self.store_waiting()

    def store_waiting(self):
        self.waiting = [write for write in self.waiting if not self.profile.store(write)]

    def news(self):
        self.store_waiting()
        before, self.known = self.known, self.present()
        come = {key: text for key, text in self.known.items() if key not in before}
        return dict.fromkeys(before.keys() - self.known.keys()) | come

    @property
    def has_unstored_work(self):
        return any(write["is_work"] for write in self.waiting)


def applied(write, entries):
    both = entries | write["entries"]
    return {key: text for key, text in both.items() if key not in write["replaces"]}


def file_of_puzzles(links):
    """As My puzzles were exported before there were backups. The links are by their names."""
    puzzles = [{"name": name, "link": link} for name, link in links.items()]
    return json.dumps({"format": "ashiato-puzzles", "version": 1, "puzzles": puzzles})
