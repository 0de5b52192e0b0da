import json
from itertools import product

import pytest
from typer.testing import CliRunner

import analyzer
from analyzer.cli import app
from analyzer.report.formats import Format, render
from tests.clusters import NOON, ago, bundle, log_of, missing_tag, pod_name, workload

NOISE = "cache warm-up gave up on shelf data"
NOVEL = "ledger is out of balance"
MANY = [f"cannot polish {a}{b}{c} widget" for a, b, c in product("aeiouy", "klmnpr", "aeiouys")]


def broken(name, namespace="shop"):
    return [*workload(name, "ImagePullBackOff", namespace=namespace), missing_tag(name, namespace=namespace)]


def retagged(objects, image):
    objects[0]["spec"]["template"]["spec"]["containers"][0]["image"] = image
    return objects


@pytest.fixture
def compare(write_files):
    def run(good, bad, **options):
        return analyzer.analyze(write_files(bad, "bad"), baseline=write_files(good, "good"), now=NOON, **options)

    return run


@pytest.fixture
def stored(write_files, tmp_path):
    def store(files, encoding="utf-8", **options):
        report = analyzer.analyze(write_files(files, "good"), **options)
        (tmp_path / "good.json").write_text(render(report, Format.JSON), encoding=encoding)
        return tmp_path / "good.json"

    return store


def changes(report):
    return [(finding.subject.name, finding.change) for finding in (*report.findings, *report.baseline.gone)]


def differences(items):
    return [(item.subject and item.subject.name, item.what, item.before, item.after) for item in items]


def test_findings_are_new_persisting_or_gone_and_the_new_come_first(compare):
    report = compare(bundle(broken("api"), broken("mail")), bundle(broken("api"), workload("mail"), broken("web")))
    assert changes(report) == [("web", "new"), ("api", "persisting"), ("mail", "gone")]


def test_an_alarm_in_both_runs_stays_an_alarm(compare):
    report = compare(bundle(broken("api")), bundle(broken("api")))
    assert (report.verdict, changes(report)) == ("diagnosed", [("api", "persisting")])
    assert report.findings[0].severity == "error"


def test_a_generated_namespace_does_not_make_a_finding_new(compare):
    report = compare(bundle(broken("api", "e2e-4821")), bundle(broken("api", "e2e-77a0")))
    assert (changes(report), report.baseline.differences) == ([("api", "persisting")], [])


def test_a_numbered_sibling_is_another_object(compare):
    report = compare(bundle(broken("db-1"), workload("db-2")), bundle(workload("db-1"), broken("db-2")))
    assert changes(report) == [("db-2", "new"), ("db-1", "gone")]


def test_changes_stand_beside_the_finding_that_they_touch(compare):
    good = bundle(retagged(workload("web"), "reg.test/web:0.9"), workload("api"), workload("old"))
    report = compare(good, bundle(broken("web"), workload("api", replicas=3)))
    image = ("web", "image", "reg.test/web:0.9", "reg.test/web:1")
    assert differences(report.findings[0].differences) == [image]
    rest = [("api", "replicas", "1", "3"), image, ("old", "in the input", "present", "absent")]
    assert differences(report.baseline.differences) == rest


def test_a_changed_kubernetes_version_is_shown(compare):
    def cluster(version):
        text = json.dumps({"info": {"gitVersion": version}, "string": version})
        return bundle(workload("web")) | {"bundle/cluster-info/cluster_version.json": text}

    report = compare(cluster("v1.30.2"), cluster("v1.31.0"))
    assert differences(report.baseline.differences) == [(None, "Kubernetes version", "v1.30.2", "v1.31.0")]


def test_a_new_error_comes_first_though_it_would_rank_past_the_end_of_the_list(compare, tmp_path):
    noise = [(5, text) for text in MANY]
    good = bundle(workload("web")) | log_of("web", *noise)
    report = compare(good, bundle(workload("web")) | log_of("web", (3000, NOVEL), *noise))
    assert not any(NOVEL in error.template for error in analyzer.analyze(tmp_path / "bad", now=NOON).unexplained)
    assert NOVEL in report.unexplained[0].template
    assert [error.change for error in report.unexplained] == ["new"] + ["persisting"] * 199
    assert report.unexplained_omitted == len(MANY) + 1 - 200
    assert all(NOVEL in render(report, format) for format in (Format.TERMINAL, Format.MARKDOWN, Format.HTML))


def test_a_crashing_programs_own_words_come_before_the_kubelets(compare):
    remark = f'E0304 {ago(1)[11:19]}.000000 7 pod_workers.go:9] "Pod is in a bad way" pod="shop/{pod_name("web")}"\n'
    bad = bundle(workload("web", "CrashLoopBackOff")) | log_of("web", (61, NOVEL), previous=True)
    report = compare(bundle(workload("web")), bad | {"bundle/nodes/node-1/kubelet.log": remark})
    assert len(report.unexplained) > 1
    assert NOVEL in report.unexplained[0].template


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_an_anonymized_json_report_serves_as_the_baseline(stored, write_files, encoding):
    web = retagged(workload("web"), "images.corp-internal.net/web:1")
    files = bundle(web, broken("api")) | log_of("web", (9, f"{NOISE} at https://vault.corp-internal.net"))
    baseline = stored(files, encoding, anonymize=True)
    assert "corp-internal" not in baseline.read_text(encoding)
    report = analyzer.analyze(write_files(files, "bad"), baseline=baseline)
    assert (changes(report), report.baseline.differences) == ([("api", "persisting")], [])
    assert [error.change for error in report.unexplained] == ["persisting"]


def test_a_stored_report_that_left_errors_out_is_said_to(stored, write_files):
    files = bundle(workload("web")) | log_of("web", *((5, text) for text in MANY))
    report = analyzer.analyze(write_files(files, "bad"), baseline=stored(files))
    assert any("the baseline report leaves out" in gap.what for gap in report.gaps)


def test_the_namespace_filter_narrows_what_is_gone(compare):
    good = bundle(broken("api"), broken("job", "lab"))
    report = compare(good, bundle(workload("api"), workload("job", replicas=2, namespace="lab")), namespaces=["shop"])
    assert (changes(report), report.baseline.differences) == ([("api", "gone")], [])


def test_what_is_gone_is_masked(compare):
    good = bundle(workload("web", "CrashLoopBackOff")) | log_of("web", (61, "no password=swordfish"), previous=True)
    text = render(compare(good, bundle(workload("web"))), Format.JSON)
    assert "password=[masked]" in text
    assert "swordfish" not in text


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "does not exist"),
        ("", "is empty"),
        ('{"schema": 1, "version": "1", "rules"', "not a bundle-doctor JSON report"),
        ('{"schema": 2, "version": "9"}', "upgrade"),
        ("<title>No failure found · bundle-doctor</title>", "give the bundle, or its JSON report"),
    ],
)
def test_a_bad_baseline_is_refused(tmp_path, content, message):
    if content is not None:
        (tmp_path / "good").write_text(content, encoding="utf-8")
    result = CliRunner().invoke(app, ["analyze", "-", "--baseline", str(tmp_path / "good")], input="error: no\n")
    assert result.exit_code == 2
    assert "baseline: " in result.stderr
    assert message in result.stderr
