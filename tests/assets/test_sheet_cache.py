"""The art cache notices an edit to any code that drew a sheet, and leaves no stray files."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from coven_rush.assets import cache_keys, sheet_cache
from coven_rush.assets.generators import GENERATORS
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.sprite import FrameKey
from coven_rush.gfx.sprite_registry import BLANK

SHEET = {FrameKey("bare"): BLANK}
SAND = sheet_keys.floor("sand", 10)
PRINT_HASHES = """
from coven_rush.gfx import sheet_keys
from coven_rush.assets.cache_keys import exact_hash
print(*map(exact_hash, (sheet_keys.plant("oak", 10), sheet_keys.ICONS, sheet_keys.FONT)))
"""
STORE_OAK_IF_MISSING = """
from coven_rush.gfx import sheet_keys
from coven_rush.gfx.sprite_registry import BLANK
from coven_rush.gfx.sprite import FrameKey
from coven_rush.assets import sheet_cache
oak = sheet_keys.plant("oak", 10)
if sheet_cache.load_fast(oak) or sheet_cache.load(oak):
    print("found")
else:
    sheet_cache.store(oak, {FrameKey("stand"): BLANK})
    print("stored")
"""
PRINT_IMPORTS_OF_A_FETCH = """
import sys
from coven_rush.assets import asset_loader, bake_worker
from coven_rush.gfx import sheet_keys
sand = sheet_keys.floor("sand", 10)
asset_loader.WorkerClient().fetch(sand)
bake_worker.fetch(sand)
print(*sys.modules)
"""
PRINT_IMPORTS = """
import importlib, json, sys
imported = {}
for generator in sys.argv[1:]:
    for name in [name for name in sys.modules if name.startswith("coven_rush")]:
        del sys.modules[name]
    importlib.import_module(generator)
    ours = [module for name, module in sys.modules.items() if name.startswith("coven_rush")]
    imported[generator] = [module.__file__ for module in ours]
print(json.dumps(imported))
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("COVEN_RUSH_HOME", str(tmp_path))
    return tmp_path / "cache" / "art"


def names_in(folder):
    return sorted(path.name for path in folder.iterdir())


def python(script, *arguments, **variables):
    command = [sys.executable, "-c", script, *arguments]
    return subprocess.check_output(command, env=os.environ | variables, text=True)


def test_an_edit_to_an_imported_module_rebakes_the_kinds_that_use_it_and_no_others(tmp_path):
    package = shutil.copytree(cache_keys.PACKAGE, tmp_path / "coven_rush")
    oak, icons, font = python(PRINT_HASHES, PYTHONPATH=str(tmp_path)).split()
    with (package / "gfx" / "noise.py").open("a") as source:
        source.write("GOLDEN_ANGLE = 2.0\n")
    new_oak, *others = python(PRINT_HASHES, PYTHONPATH=str(tmp_path)).split()
    assert new_oak != oak
    assert others == [icons, font]


def test_a_sheet_from_before_an_edit_to_its_code_is_not_served(tmp_path):
    def fetch_oak():
        return python(STORE_OAK_IF_MISSING, PYTHONPATH=str(tmp_path)).strip()

    package = shutil.copytree(cache_keys.PACKAGE, tmp_path / "coven_rush")
    assert [fetch_oak(), fetch_oak()] == ["stored", "found"]
    with (package / "gfx" / "noise.py").open("a") as source:
        source.write("GOLDEN_ANGLE = 2.0\n")
    assert fetch_oak() == "stored"


def test_an_edit_to_the_table_rebakes_only_the_kind_whose_row_changed(tmp_path):
    def fetch_oak():
        return python(STORE_OAK_IF_MISSING, PYTHONPATH=str(tmp_path)).strip()

    def edit_table(old, new):
        table.write_text(table.read_text().replace(old, new))

    table = shutil.copytree(cache_keys.PACKAGE, tmp_path / "coven_rush") / "assets/generators.py"
    fetch_oak()
    edit_table('"generate_floor"', '"generate_other_floor"')
    assert fetch_oak() == "found"
    edit_table('"generate_plant"', '"generate_other_plant"')
    assert fetch_oak() == "stored"


def test_a_cached_sheet_is_fetched_without_importing_a_generator_or_scipy():
    sheet_cache.store(SAND, SHEET)
    imported = python(PRINT_IMPORTS_OF_A_FETCH).split()
    assert "coven_rush.assets.generators" in imported
    assert not {"coven_rush.art", "scipy"}.intersection(imported)


def test_an_exact_hash_covers_all_the_code_that_python_imports_for_its_generator():
    modules = {generator.module for generator in GENERATORS.values()}
    imported = json.loads(python(PRINT_IMPORTS, *modules))
    for kind, generator in GENERATORS.items():
        covered = {cache_keys.PACKAGE / module for module in cache_keys.modules_for(kind)}
        missed = set(map(Path, imported[generator.module])) - covered
        assert {path.name for path in missed} == {"__init__.py"}, kind


def test_what_a_killed_worker_left_goes_when_the_sheet_is_stored(folder):
    sheet_cache.store(sheet_keys.floor("sand", 1), SHEET)
    (folder / "floor-sand-10.sheet.4242.unfinished").write_bytes(b"half")
    sheet_cache.store(SAND, SHEET)
    assert names_in(folder) == ["floor-sand-1.sheet", "floor-sand-10.sheet"]


def test_a_write_that_fails_leaves_the_old_sheet_and_nothing_else(folder, monkeypatch):
    def fail(*_):
        raise OSError("No space left on device")

    sheet_cache.store(SAND, SHEET)
    monkeypatch.setattr(Path, "replace", fail)
    with pytest.raises(OSError, match="No space"):
        sheet_cache.store(SAND, {FrameKey("lush"): BLANK})
    assert names_in(folder) == ["floor-sand-10.sheet"]
    assert sheet_cache.load(SAND).keys() == SHEET.keys()


def test_two_copies_may_store_one_sheet_at_once(folder, monkeypatch):
    def let_the_other_copy_finish_first(unfinished, path):
        with monkeypatch.context() as other_copy:
            other_copy.setattr(Path, "replace", replace)
            other_copy.setattr(os, "getpid", lambda: 4242)
            sheet_cache.store(SAND, SHEET)
        return replace(unfinished, path)

    replace = Path.replace
    monkeypatch.setattr(Path, "replace", let_the_other_copy_finish_first)
    sheet_cache.store(SAND, SHEET)
    assert names_in(folder) == ["floor-sand-10.sheet"]
    assert sheet_cache.load(SAND).keys() == SHEET.keys()
