import multiprocessing
import shutil
import time
from contextlib import closing

import numpy as np
import pytest
from support.desktop import PATIENCE_S

from coven_rush.assets import bake_worker, sheet_cache
from coven_rush.assets.asset_loader import MAX_ATTEMPTS, AssetLoader
from coven_rush.assets.early_workers import WORKERS, start_early_workers
from coven_rush.content.art.floors import floors
from coven_rush.content.art.witch_looks import HatLook, Look
from coven_rush.content.loading import DATA_FOLDER
from coven_rush.content.packs import use_packs
from coven_rush.content.user_error import UserError
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.sprite import FrameKey
from coven_rush.gfx.sprite_registry import BLANK, SpriteRegistry
from coven_rush.system import worker_process

STONES = sheet_keys.prop("ring-stone", 10)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("COVEN_RUSH_HOME", str(tmp_path))
    return tmp_path


def test_a_cached_sheet_is_the_sheet_that_was_baked():
    key = sheet_keys.creature("hare", "baby", 10)
    baked = bake_worker.fetch(key).sheet
    cached = sheet_cache.load(key)
    assert cached.keys() == baked.keys()
    for frame, sprite in baked.items():
        assert np.array_equal(cached[frame].texels, sprite.texels)
        assert np.array_equal(cached[frame].palette, sprite.palette)
        assert (cached[frame].origin, cached[frame].anchors) == (sprite.origin, sprite.anchors)


@pytest.mark.parametrize("damage", [lambda _: b"", lambda data: data[:-9], lambda data: data[::-1]])
def test_a_damaged_cache_file_is_baked_again(home, damage):
    bake_worker.fetch(STONES)
    (file,) = home.rglob("*.sheet")
    file.write_bytes(damage(file.read_bytes()))
    assert sheet_cache.load(STONES) is None
    bake_worker.fetch(STONES)
    assert FrameKey("stone") in sheet_cache.load(STONES)


def test_a_sheet_from_other_generators_is_not_used(monkeypatch):
    bake_worker.fetch(STONES)
    monkeypatch.setattr(sheet_cache, "exact_hash", lambda _: "another")
    assert sheet_cache.load(STONES) is None


def test_with_nowhere_to_save_the_loader_bakes_on_and_says_so_once(home, capsys):
    (home / "cache").write_text("a file where the folder should be")
    sprites = SpriteRegistry()
    with closing(AssetLoader(sprites)) as loader:
        loader.load_blocking([STONES, sheet_keys.FONT])
    assert sprites.baked == {STONES, sheet_keys.FONT}
    assert capsys.readouterr().err.count("cannot be saved") == 1


def test_warnings_go_to_the_callback_that_it_was_made_with(home, capsys):
    (home / "cache").write_text("a file where the folder should be")
    warnings = []
    with closing(AssetLoader(SpriteRegistry(), warn=warnings.append)) as loader:
        loader.load_blocking([sheet_keys.FONT])
    (warning,) = warnings
    assert "cannot be saved" in warning
    assert capsys.readouterr().err == ""


def update_until(loader, wanted_sheets, done):
    for _ in range(6000):
        loader.update(wanted_sheets)
        if found := done():
            return found
        time.sleep(0.005)
    raise AssertionError("The condition was never met.")


def new_workers(known):
    return set(multiprocessing.active_children()) - known


def test_a_worker_that_dies_is_replaced():
    sprites, known = SpriteRegistry(), new_workers(set())
    with closing(AssetLoader(sprites)) as loader:
        update_until(loader, [STONES], lambda: new_workers(known)).pop().kill()
        loader.load_blocking([STONES])
    assert STONES in sprites.frames
    assert not new_workers(known)


def test_art_whose_workers_all_die_at_the_start_raises_and_does_not_hang(monkeypatch):
    start_process, started = worker_process.start_process, []

    def start_and_kill(*arguments):
        started.append(start_process(*arguments))
        started[-1].kill()
        return started[-1]

    monkeypatch.setattr(worker_process, "start_process", start_and_kill)
    with (
        closing(AssetLoader(SpriteRegistry())) as loader,
        pytest.raises(UserError, match="worker died"),
    ):
        loader.load_blocking([STONES])
    assert len(started) == MAX_ATTEMPTS


def test_a_full_cache_starts_no_worker_and_an_idle_one_is_ended(monkeypatch):
    monkeypatch.setattr("coven_rush.assets.asset_loader.IDLE_TIMEOUT_S", 0.2)
    bake_worker.fetch(STONES)
    known = new_workers(set())
    with closing(AssetLoader(SpriteRegistry())) as loader:
        loader.load_blocking([STONES])
        assert not new_workers(known)
        update_until(loader, [sheet_keys.SIGILS], lambda: new_workers(known))
        update_until(loader, [sheet_keys.SIGILS], lambda: not new_workers(known))


def test_an_edit_to_any_record_changes_the_quick_hash_but_rebakes_only_its_own_sheet(home):
    bake_worker.fetch(STONES)
    assert sheet_cache.load_fast(STONES)
    (floors_folder := home / "pack/floors").mkdir(parents=True)
    shutil.copy(DATA_FOLDER / "floors/sand.toml", floors_folder / "dust.toml")
    use_packs([floors_folder.parent])
    try:
        assert sheet_cache.load_fast(STONES) is None
        assert sheet_cache.load(STONES)
        assert sheet_cache.load_fast(STONES)
    finally:
        use_packs([])


def test_one_look_is_never_taken_for_another_whose_file_it_shares():
    crowned = sheet_keys.witch(10, Look(hat=HatLook(shape="crown")))
    sheet_cache.store(sheet_keys.witch(10), {FrameKey("stand"): BLANK})
    assert sheet_cache.load_fast(sheet_keys.witch(10))
    assert sheet_cache.load_fast(crowned) is None


def test_a_frame_of_play_takes_in_only_a_few_sheets_and_the_soonest_first():
    keys = [sheet_keys.floor(name, 10) for name in floors()][:12]
    for key in keys:
        sheet_cache.store(key, {FrameKey("bare"): BLANK})
    sprites = SpriteRegistry()
    with closing(AssetLoader(sprites)) as loader:
        loader.update(keys)
        while len(loader._fetched) < len(keys):
            time.sleep(0.005)
        loader.update(keys[::-1], budget_s=0.001)
    assert keys[-1] in sprites.baked
    assert sprites.baked.isdisjoint(keys[:6])


def test_play_goes_on_without_art_that_cannot_be_baked_but_a_blocking_load_raises(capsys):
    unknown = [sheet_keys.plant(name, 10) for name in ("triffid", "ent", "audrey")]
    sprites = SpriteRegistry()
    with closing(AssetLoader(sprites)) as loader:
        update_until(loader, unknown[:2], lambda: len(sprites.baked) == 2)
        with pytest.raises(KeyError, match="audrey"):
            loader.load_blocking(unknown)
    assert capsys.readouterr().err.count("could not be baked") == 1


def test_first_sheets_come_from_the_cache_at_once_and_the_rest_in_one_job_a_worker(monkeypatch):
    bake_worker.fetch(STONES)
    missing, jobs = [sheet_keys.FONT, sheet_keys.ICONS, sheet_keys.SIGILS], []
    run = worker_process.Worker.run
    monkeypatch.setattr(
        worker_process.Worker, "run", lambda worker, job: jobs.append(job) or run(worker, job)
    )
    sprites = SpriteRegistry()
    with closing(AssetLoader(sprites, first_sheets=[STONES, *missing])) as loader:
        assert sprites.baked == {STONES}
        loader.load_blocking(missing)
    assert set(sprites.frames) == {STONES, *missing}
    assert len(jobs) == 2


@pytest.mark.parametrize("killed", [False, True])
def test_early_workers_bake_the_first_sheets_and_start_only_without_a_cache(killed, monkeypatch):
    monkeypatch.setattr("coven_rush.assets.asset_loader.IDLE_TIMEOUT_S", PATIENCE_S)
    first, sprites = [sheet_keys.FONT, STONES], SpriteRegistry()
    others = set(multiprocessing.active_children())
    early = start_early_workers()
    started = set(multiprocessing.active_children()) - others
    assert len(started) == WORKERS
    if killed:
        for process in early:
            process.kill()
    with closing(AssetLoader(sprites, first_sheets=first, early_workers=early)) as loader:
        loader.load_blocking(first)
        running = set(multiprocessing.active_children()) - others
        assert running.isdisjoint(started) if killed else running == started
    assert set(sprites.frames) == set(first)
    assert start_early_workers() == []


def test_no_early_workers_start_if_the_cache_may_not_be_entered(monkeypatch):
    def refuse(path):
        raise PermissionError(path)

    with monkeypatch.context() as patches:
        patches.setattr("pathlib.Path.exists", refuse)
        assert start_early_workers() == []


def test_a_first_sheet_that_fails_does_not_cost_the_others_of_its_job():
    sprites, warnings = SpriteRegistry(), []
    first = [sheet_keys.prop("no-such-prop", 10), sheet_keys.SIGILS, STONES]
    with closing(AssetLoader(sprites, warnings.append, first)) as loader:
        update_until(loader, first, lambda: sprites.baked.issuperset(first))
    assert set(sprites.frames) == {sheet_keys.SIGILS, STONES}
    assert ["art is missing" in warning for warning in warnings] == [True]
