import re

import pytest

from tests.readers.kubectl.reading import SAMPLES, read

BLOCK = SAMPLES["pod"][SAMPLES["pod"].index("Events:") :]


def test_an_event_under_a_description():
    reading = read(SAMPLES["pod"])
    event = reading.all("Event")[1]
    assert event.body == {
        "apiVersion": "v1",
        "kind": "Event",
        "metadata": {"name": "", "namespace": "books"},
        "involvedObject": {"kind": "Pod", "namespace": "books", "name": "ledger-6d5f7c9b8-x2x4k"},
        "type": "Warning",
        "reason": "Unhealthy",
        "count": 2,
        "firstTimestamp": "ago:540",
        "lastTimestamp": "ago:480",
        "source": {"component": "kubelet", "host": "birch"},
        "message": "Startup probe failed: first line\nsecond line of the probe's output",
    }
    assert reading.cited(event, "message").endswith("probe's output")


@pytest.mark.parametrize("gap", ["   ", " ", "\t"])
def test_every_form_of_row(gap):
    reading = read(re.sub("  +", gap, SAMPLES["events"]))
    bodies = [record.body for record in reading.objects]
    assert [
        (body["involvedObject"]["name"], body["reason"], body.get("count"), body["message"]) for body in bodies
    ] == [
        ("ledger-1", "BackOff", None, "Back-off restarting failed container"),
        ("apps", "BuildFailed", 3, "kustomize build failed"),
        ("ledger-1", "Unhealthy", 7, "Liveness probe failed"),
        ("", "FailedScheduling", None, "0/2 nodes are available"),
        ("ledger-1", "Failed", 4, "Error: ErrImagePull"),
        ("", "FailedSync", 3, "Error syncing pod"),
        ("ledger-1", "FailedMount", 12, 'MountVolume.SetUp failed for volume "tls"'),
    ]
    assert bodies[-1]["lastTimestamp"] == "2025-03-04T10:00:07Z"
    assert reading.left == []


@pytest.mark.parametrize(
    ("text", "command", "subject"),
    [
        (BLOCK, "", {"kind": "Pod", "namespace": "books", "name": "ledger-6d5f7c9b8-x2x4k"}),
        ("Warning  Failed  5s  kubelet  Error: ErrImagePull", "", {"kind": "Pod", "name": ""}),
        ("Warning ProvisioningFailed 5s csi_1 no space", "", {"kind": "PersistentVolumeClaim", "name": ""}),
        ("Warning  FailedCreate  5s  job-controller  denied", "", {"kind": "Job", "name": ""}),
        ("Warning  Odd  5s  kubelet  odd", "kubectl describe node birch", {"kind": "Node", "name": "birch"}),
    ],
)
def test_events_pasted_alone_get_a_subject(text, command, subject):
    subjects = [event.body["involvedObject"] for event in read(text, command).all("Event")]
    assert subjects and all(found == subject for found in subjects)


def test_a_blank_source_takes_nothing_from_the_message():
    event = read("Warning  FailedScheduling  <unknown>        no nodes available").one("Event").body
    assert (event["message"], "source" in event, "lastTimestamp" in event) == ("no nodes available", False, False)


@pytest.mark.parametrize(
    "line",
    [
        "Warning retrying the request in 5s because of a timeout",
        "2025-03-04T10:00:00Z Warning Missing config/app.yaml will be skipped",
        "2025-03-04T10:00:00Z  Warning  Could Not connect",
    ],
)
def test_log_lines_are_not_events(line):
    assert read(line).left == [line]
