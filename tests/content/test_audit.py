import pytest

from coven_rush.content import audit
from coven_rush.content.errors import Mistake


@pytest.mark.parametrize(
    ("loader", "missing", "complaint"),
    [
        ("buffs", "badger", "areas/moor.toml: there is no buff called badger"),
        ("attacks", "legend-beam", "there is no attack called legend-beam"),
    ],
)
def test_a_species_needs_a_buff_and_a_legend_attack(monkeypatch, loader, missing, complaint):
    lacking = {name: it for name, it in getattr(audit, loader)().items() if name != missing}
    monkeypatch.setattr(audit, loader, lambda: lacking)
    with pytest.raises(Mistake, match=complaint):
        audit.audit()
