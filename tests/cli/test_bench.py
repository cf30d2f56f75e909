import json
import subprocess

from support.desktop import game_command

from coven_rush.tools.bench.benchmark_run import NAMES


def bench(*flags):
    return subprocess.run([*game_command(), "bench", *flags], capture_output=True, text=True)


def test_json_is_all_that_it_prints_and_holds_only_the_benchmark_asked_for():
    done = bench("--only", "snapshot", "--seed", "7", "--json")
    report = json.loads(done.stdout)
    assert (done.returncode, done.stderr) == (0, "")
    assert report.keys() == {"version", "python", "compiled", "seed", "benchmarks"}
    assert (report["seed"], list(report["benchmarks"])) == (7, ["snapshot"])
    result = report["benchmarks"]["snapshot"]
    assert result.keys() - {"plain"} == {"measured", "at_most", "at_least", "within_budget"}
    assert result["measured"].keys() == {"median_ms", "creatures", "bytes"}
    assert ("plain" in result) is report["compiled"]
    assert result.get("plain", result)["measured"]["bytes"] == result["measured"]["bytes"]


def test_a_misspelt_benchmark_is_refused_with_the_nearest_name():
    done = bench("--only", "snapshot", "--only", "stpe")
    assert (done.returncode, done.stdout) == (2, "")
    assert "Did you mean step?" in done.stderr


def test_help_names_every_benchmark_and_has_an_example():
    help_text = "".join(bench("--help").stdout.split())
    assert all(name in help_text for name in NAMES)
    assert "Example:coven-rushbench" in help_text
