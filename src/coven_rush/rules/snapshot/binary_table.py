"""One table of a snapshot, and the fields that several share."""

from struct import Struct
from typing import Final

from coven_rush.rules.events import NOBODY
from coven_rush.rules.state.body import Body

BODY: Final = "id:i area:i x:d y:d previous_x:d previous_y:d velocity_x:d velocity_y:d"
SHOVE: Final = "shove_x:d shove_y:d"


class SnapshotTable:
    def __init__(self, name: str, fields: str) -> None:
        self.name = name
        self.fields = fields
        self.pack = Struct("<" + "".join([field[-1] for field in fields.split()])).pack

    def encode(self, rows: list[bytes]) -> bytes:
        heading = f"{self.name} {len(rows)} {self.fields}\n".encode()
        return b"".join([heading, *rows])


def id_of(body: Body | None) -> int:
    return NOBODY if body is None else body.id
