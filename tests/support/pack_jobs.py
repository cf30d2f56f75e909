"""Jobs that look for the example pack's species, in a module that a child process can import."""

from pathlib import Path

from support.worker_jobs import never_finish

from coven_rush.audio.process.audio_ipc import AudioStatus
from coven_rush.content.art.genomes import genomes

EXAMPLE_PACK = Path(__file__).parents[2] / "examples" / "cider-orchard"


def knows_the_raccoon():
    return "raccoon" in genomes()


def play_only_with_the_raccoon(link):
    """Stands in for the sound server, whose sounds do not show which packs it has."""
    link.report_status(AudioStatus.PLAYING if knows_the_raccoon() else AudioStatus.NO_DEVICE)
    never_finish()
