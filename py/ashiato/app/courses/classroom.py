"""What every part of a course in the page is given."""

from ashiato.app.courses.roster import Roster
from ashiato.app.courses.shelf import Shelf
from ashiato.app.courses.verdicts import Verdicts
from ashiato.app.library.backup import Backups
from ashiato.app.library.records import Records
from ashiato.app.outbox import Outbox
from ashiato.kinds import Specs


class Classroom:
    def __init__(
        self,
        records: Records,
        backups: Backups,
        outbox: Outbox,
        specs: Specs,
        site: str,
        is_embedded: bool,
    ) -> None:
        self.records, self.backups, self.outbox = records, backups, outbox
        self.specs, self.site, self.is_embedded = specs, site, is_embedded
        self.shelf, self.verdicts = Shelf(records), Verdicts(records)

    def roster(self, course_id: str) -> Roster:
        return Roster(self.records, course_id)
