"""A real Dask cluster and a real S3 server, both on loopback."""

import importlib.util
import os
import re
import subprocess
import sys
import time

import pytest

from analyzer.triage.session import Options, triage
from tests.triage.piles import PILE, bad_image, invoke, packed, triage_json, write

LOOPBACK = ["--host", "127.0.0.1"]
# Dask serves its health pages even without a dashboard, by default on every interface.
NO_DASHBOARD = ["--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


def require(*modules):
    for module in modules:
        if importlib.util.find_spec(module) is None:
            is_required = os.environ.get("BUNDLE_DOCTOR_REQUIRE_SERVERS") == "1"
            (pytest.fail if is_required else pytest.skip)(f"{module} is not installed")


@pytest.fixture(scope="module")
def start(tmp_path_factory):
    """Starts a server, and waits for the line that shows it to be ready."""
    folder, started = tmp_path_factory.mktemp("servers"), []

    def start_server(*arguments, ready):
        log = folder / f"{len(started)}.log"
        with log.open("w") as file:
            environment = os.environ | {"DASK_TEMPORARY_DIRECTORY": str(folder)}
            process = subprocess.Popen([sys.executable, "-m", *arguments], stdout=file, stderr=file, env=environment)
        started.append(process)
        deadline = time.monotonic() + 180
        while not (found := re.search(ready, log.read_text())):
            assert process.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.05)
        return process, found[1]

    yield start_server
    for process in started:
        process.kill()
        process.wait()


@pytest.fixture(scope="module")
def bucket(start):
    require("moto", "flask", "flask_cors", "s3fs")
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith(("AWS_", "FSSPEC_"))]:
            patch.delenv(name)
        settings = {
            "AWS_ACCESS_KEY_ID": "dummy",
            "AWS_SECRET_ACCESS_KEY": "dummy",
            "AWS_DEFAULT_REGION": "us-east-1",
            "AWS_EC2_METADATA_DISABLED": "true",
            "AWS_CONFIG_FILE": os.devnull,
            "AWS_SHARED_CREDENTIALS_FILE": os.devnull,
            "no_proxy": "127.0.0.1",
        }
        for name, value in settings.items():
            patch.setenv(name, value)
        _, endpoint = start("moto.server", *LOOPBACK, "--port", "0", ready=r"Running on (http://127.0.0.1:\d+)\s")
        patch.setenv("AWS_ENDPOINT_URL", endpoint)
        import s3fs

        store = s3fs.S3FileSystem(endpoint_url=endpoint)
        store.mkdir("runs")
        for name, content in PILE.items():
            store.pipe(f"runs/pile/{name}", content.encode() if isinstance(content, str) else content)
        yield store


@pytest.fixture
def cluster(start):
    require("distributed")
    scheduler, address = start(
        "dask", "scheduler", *LOOPBACK, "--port", "0", *NO_DASHBOARD, ready=r"Scheduler at: +(tcp://\S+)\s"
    )
    command = ("dask", "worker", address, *LOOPBACK, *NO_DASHBOARD, "--no-nanny", "--nthreads", "1")
    workers = [start(*command, ready="(Registered to)")[0] for _ in range(2)]
    yield address, scheduler, workers
    for process in (*workers, scheduler):
        process.kill()


def test_s3_gives_the_local_result(bucket, local_result):
    assert triage_json("s3://runs/pile/") == local_result


def test_an_archive_in_s3_is_searched_and_a_rerun_notices_a_change(bucket, tmp_path):
    def rerun():
        return triage(["s3://runs/all.tgz"], Options(each="*.log", output_dir=tmp_path, processes=1))

    logs = {name: content for name, content in PILE.items() if name.endswith(".log")}
    bucket.pipe("runs/all.tgz", packed(logs))
    assert [run.name for run in rerun().triage.runs] == ["e.log", "f.log", "i.log"]
    assert rerun().reused == 2
    bucket.pipe("runs/all.tgz", packed(logs | {"e.log": "error: other"}))
    assert rerun().reused == 0


def test_a_missing_object_is_explained(bucket):
    result = invoke("s3://runs/absent")
    assert (result.exit_code, "s3://runs/absent does not exist" in result.stderr) == (2, True)


def test_dask_gives_the_local_result_though_a_worker_is_killed(bucket, cluster, local_result, tmp_path):
    address, scheduler, workers = cluster
    assert triage_json("s3://runs/pile", "--scheduler", address) == local_result

    runs = write(tmp_path / "runs", PILE | {f"{n:02}.tgz": packed(bad_image("web", day=n % 9 + 1)) for n in range(90)})

    def killing(process):
        return lambda done, total: process.kill() if done == 5 else None

    outcome = triage([str(runs)], Options(scheduler=address, progress=killing(workers[0])))
    assert workers[0].poll() is not None
    assert outcome == triage([str(runs)], Options())

    outcome = triage([str(runs)], Options(scheduler=address, progress=killing(scheduler)))
    assert "scheduler was lost" in str(outcome.stopped_by)
    assert outcome.triage.counts["diagnosed"] >= 5
    assert outcome.triage.counts["pending"]
