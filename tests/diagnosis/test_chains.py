from tests.clusters import (
    WEBHOOK_REFUSED,
    alarms,
    bundle,
    diagnose,
    event,
    log_of,
    main_chain,
    missing_tag,
    service,
    workload,
)

HELM_TIMEOUT = "$ helm install web ./web -n shop --wait\nError: INSTALLATION FAILED: context deadline exceeded\n"


def test_a_chain_runs_from_the_image_through_the_service_and_its_caller_to_the_command(engine):
    files = bundle(
        workload("web", "CrashLoopBackOff"),
        workload("store", "ImagePullBackOff"),
        service("store", "10.96.4.5", 5432),
        missing_tag("store"),
    )
    files |= log_of("web", (60, "dial tcp 10.96.4.5:5432: connect: connection refused"), previous=True)
    report = diagnose(engine, files | {"install.log": HELM_TIMEOUT})
    assert alarms(report) == [("image.not-found", "store")]
    chain = [("Deployment", "store"), ("Service", "store"), ("Deployment", "web"), ("Release", "web")]
    assert main_chain(report.findings[0]) == chain


def test_fifty_pods_with_one_cause_are_one_finding(engine):
    events = [missing_tag("web", number) for number in range(50)]
    report = diagnose(engine, bundle(workload("web", "ImagePullBackOff", replicas=50), events))
    assert alarms(report) == [("image.not-found", "web")]
    assert len(report.findings[0].evidence) <= 5


def test_independent_faults_stay_apart_and_the_one_behind_the_command_is_first(engine):
    files = bundle(workload("web", "CrashLoopBackOff"), workload("batch", "ImagePullBackOff"), missing_tag("batch"))
    report = diagnose(engine, files | {"install.log": HELM_TIMEOUT})
    assert alarms(report) == [("workload.app-crash", "web"), ("image.not-found", "batch")]


def test_a_crash_quotes_the_last_error_of_the_previous_log(engine):
    files = bundle(workload("web", "CrashLoopBackOff"))
    files |= log_of("web", (61, "cache is cold"), (60, "ledger checksum is off by one"), previous=True)
    evidence = diagnose(engine, files).findings[0].evidence[0]
    assert (evidence.file.rpartition("/")[2], evidence.line) == ("main-previous.log", 2)
    assert "ledger checksum" in evidence.text


def test_a_webhooks_failure_is_explained_by_its_own_backend_only(engine):
    refused = event("web-7d9f8b6c5d", "FailedCreate", f"Error creating: {WEBHOOK_REFUSED}", kind="ReplicaSet")
    stuck = workload("web", "ImagePullBackOff")[0]
    common = (stuck, service("gate", "10.96.4.4"), refused)
    own = bundle(*common, workload("gate", "ImagePullBackOff"), missing_tag("gate"))
    assert alarms(diagnose(engine, own)) == [("image.not-found", "gate")]
    other = bundle(*common, workload("batch", "ImagePullBackOff"), missing_tag("batch"))
    found = alarms(diagnose(engine, other))
    assert ("image.not-found", "batch") in found
    assert "gate" in [name for _, name in found]


def test_a_findings_id_survives_new_pods(engine):
    def finding(number):
        objects = workload("web", "ImagePullBackOff", replicas=3)
        return diagnose(engine, bundle(objects[0], objects[1 + number], missing_tag("web", number))).findings[0]

    assert finding(0).evidence != finding(2).evidence or finding(0).timeline != finding(2).timeline
    assert finding(0).id == finding(2).id


def test_clients_that_a_full_database_turns_away_are_one_finding_about_the_database(engine):
    store = workload("store")
    store[0]["spec"]["template"]["spec"]["containers"][0]["image"] = "reg.test/mysql:8"
    refusals = [(age, "Error 1040: Too many connections") for age in (90, 50, 10)]
    files = bundle(store, workload("web"), workload("batch")) | log_of("web", *refusals) | log_of("batch", *refusals)
    assert alarms(diagnose(engine, files)) == [("workload.dependency-exhausted", "store")]
