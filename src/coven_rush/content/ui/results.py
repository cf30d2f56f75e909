"""The points that a night scores, and the words of its results."""

from functools import cache

from coven_rush.content.base_record import DataRecord
from coven_rush.content.loading import DATA_FOLDER, read_record


class ScorePoints(DataRecord):
    """The points for one of each."""

    waves: int
    soundsystems: int
    speakers: int
    dreams: int
    headliners: int
    stars: int
    house_rules: int


class ScoreCaption(DataRecord):
    label: str
    icon: str


class ResultsTexts(DataRecord):
    titles: dict[str, str]
    score_lines: dict[str, ScoreCaption]
    verdicts: dict[str, str]
    advice: dict[str, str]
    friend: dict[str, str]
    night_names: dict[str, str]
    winnings: dict[str, str]
    toolbar: dict[str, str]


@cache
def score_points() -> ScorePoints:
    return read_record(DATA_FOLDER / "score.toml", ScorePoints)


@cache
def results_texts() -> ResultsTexts:
    return read_record(DATA_FOLDER / "hud" / "results.toml", ResultsTexts)
