from tests.readers.kubectl.reading import SAMPLES, read


def test_systemctl_status():
    reading = read(SAMPLES["services"])
    kubelet = reading.one("HostService", "kubelet")
    assert kubelet.namespace == "birch"
    assert kubelet.body["status"] == {
        "active": "activating",
        "sub": "auto-restart",
        "result": "exit-code",
        "since": "2025-03-04T10:00:00Z",
        "loaded": "loaded",
        "unitFileState": "enabled",
        "exitCode": 1,
    }
    assert reading.cited(kubelet, "status", "active").split()[0] == "Active:"
    assert "Mar 04 10:00:00 birch kubelet[812]: running with swap on is not supported" in reading.left


def test_the_folder_names_the_node_and_an_unclear_zone_gives_an_age():
    containerd = read(SAMPLES["services"], file="dump/nodes/cedar/units.txt").one("HostService", "containerd")
    assert (containerd.namespace, containerd.body["status"]["since"]) == ("cedar", "ago:3720")


def test_a_bare_state_needs_a_unit():
    assert read("inactive", "systemctl is-active kubelet").one("HostService").body["status"] == {"active": "inactive"}
    assert read("failed\n", file="nodes/cedar/crio.status.txt").one("HostService").name == "crio"
    assert read("failed").objects == []


def test_helm_status():
    release = read(SAMPLES["services"]).one("Release")
    assert (release.namespace, release.name, release.body["apiVersion"]) == ("books", "ledger", "helm.sh/v3")
    assert release.body["status"] == {
        "phase": "failed",
        "revision": 4,
        "description": 'Upgrade "ledger" failed: context deadline exceeded',
    }


def test_a_dry_run_releases_nothing():
    assert read(SAMPLES["services"], "helm install ledger . --dry-run").all("Release") == []
