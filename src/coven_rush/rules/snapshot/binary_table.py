"""One table of a snapshot, and the fields that several share."""

from struct import Struct
from typing import Final

from librt.strings import BytesWriter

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
        out = BytesWriter()
        self.write(out, rows)
        return out.getvalue()

    def write(self, out: BytesWriter, rows: list[bytes]) -> None:
        self.write_heading(out, len(rows))
        out.write(b"".join(rows))

    def write_heading(self, out: BytesWriter, count: int) -> None:
        out.write(f"{self.name} {count} {self.fields}\n".encode())


def id_of(body: Body | None) -> int:
    return NOBODY if body is None else body.id
