"""Each child process is handed the packs that are in use when it starts."""

import os
import shutil
from contextlib import closing

import pytest
from support.desktop import wait_until
from support.pack_jobs import EXAMPLE_PACK, knows_the_raccoon, play_only_with_the_raccoon

from coven_rush.assets.asset_loader import AssetLoader
from coven_rush.audio.process import supervisor
from coven_rush.audio.process.audio_ipc import AudioStatus
from coven_rush.content.packs import use_packs
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.sprite import TREETOP_SCALE
from coven_rush.gfx.sprite_registry import SpriteRegistry
from coven_rush.system.worker_pool import WorkerPool


@pytest.fixture
def pack(tmp_path, monkeypatch):
    monkeypatch.setenv("COVEN_RUSH_HOME", str(tmp_path / "home"))
    folder = shutil.copytree(EXAMPLE_PACK, tmp_path / "pack")
    use_packs([folder])
    yield folder
    use_packs(())


def a_new_worker_knows_the_raccoon():
    with WorkerPool(1) as pool:
        return pool.submit(knows_the_raccoon).result()


def test_a_packs_record_reaches_a_bake_worker(pack):
    raccoon, sprites = sheet_keys.creature("raccoon", "baby", TREETOP_SCALE), SpriteRegistry()
    with closing(AssetLoader(sprites)) as loader:
        loader.load_blocking([raccoon])
    assert sprites.frames[raccoon]


def test_a_packs_record_reaches_the_sound_process(pack, monkeypatch):
    def has_reported():
        link = audio_supervisor.update()
        return warnings or (link and link.status is AudioStatus.PLAYING)

    monkeypatch.setattr(supervisor, "serve", play_only_with_the_raccoon)
    warnings = []
    with closing(supervisor.AudioSupervisor(warnings.append)) as audio_supervisor:
        wait_until(has_reported, "the sound process")
    assert not warnings


def test_a_pool_has_a_pack_only_while_it_is_in_use(pack):
    assert a_new_worker_knows_the_raccoon()
    use_packs(())
    assert not a_new_worker_knows_the_raccoon()


def test_a_stray_file_saved_in_a_pack_that_is_in_use_does_not_stop_a_worker(pack):
    (pack / "Notes.toml").touch()
    assert a_new_worker_knows_the_raccoon()


def test_packs_are_not_put_in_the_environment(pack):
    assert not [name for name, value in os.environ.items() if str(pack.resolve()) in value]
