"""A transcript, the ways in which it may be carried, and shorthands for reading it."""

import json
import re

from analyzer.intake.limits import Limits
from analyzer.readers.records import LogSource, ObjectRecord, Passage
from analyzer.readers.text.passage import TextHint, TextReader

REFUSED = (
    'Error from server (InternalError): error when creating "till.yaml": Internal error occurred: failed calling '
    'webhook "check.bakery.example": failed to call webhook: Post "https://oven-hook.bakery.svc:443/check?timeout=10s"'
    ": dial tcp 10.43.7.19:443: connect: connection refused"
)
PULL = 'Failed to pull image "registry.example/bakery/till:4.2": rpc error: code = NotFound desc = no such manifest'

TRANSCRIPT = f"""\
$ kubectl apply -f till.yaml
service/till created
{REFUSED}
$ kubectl get pods -n bakery
NAME                    READY   STATUS             RESTARTS   AGE
till-5d8c7b9f64-x2x7q   0/1     ImagePullBackOff   0          12m
$ kubectl describe pod till-5d8c7b9f64-x2x7q -n bakery
Events:
  Type     Reason  Age   From     Message
  ----     ------  ----  ----     -------
  Warning  Failed  11m   kubelet  {PULL}
$ helm upgrade oven ./oven \\
    --wait
Error: UPGRADE FAILED: 1 error occurred:
\t* timed out waiting for the condition
$ kubectl logs deploy/oven
E0214 09:30:01.000123       1 loop.go:88] "Sync failed" err="Get \\"https://flour.bakery.svc/stock\\": dial tcp: lookup flour.bakery.svc: no such host"
{{"level":"error","ts":"2025-02-14T09:30:02Z","msg":"Reconciler error","name":"rye","error":"secret \\"yeast\\" not found"}}
"""  # noqa: E501


def each_line(change):
    return lambda text: "".join(change(line) + "\n" for line in text.splitlines())


def wrapped_at(width):
    return each_line(lambda line: "\n".join(line[at : at + width] for at in range(0, len(line), width)))


CARRIERS = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "colours": each_line(lambda line: re.sub(r"(?i)error|failed|warning", "\x1b[31m\\g<0>\x1b[0m", line)),
    "actions": each_line(lambda line: f"2025-02-14T09:31:00.7654321Z {line}"),
    "gh-run-view": each_line(lambda line: f"deploy\tRoll out\t2025-02-14T09:31:00.7654321Z {line}"),
    "gitlab": each_line(lambda line: f"2025-02-14T09:31:00.765432Z 01O {line}"),
    "jenkins": each_line(lambda line: f"[2025-02-14T09:31:00.765Z] {line}"),
    "clock": each_line(lambda line: f"09:31:00 {line}"),
    "cri": each_line(lambda line: f"2025-02-14T09:31:00.765432109Z stdout F {line}"),
    "docker": each_line(lambda line: json.dumps({"log": line + "\n", "stream": "stdout"})),
    "compose": each_line(lambda line: f"setup-1  | {line}"),
    "provisioner": each_line(lambda line: f"null_resource.setup (local-exec): {line}"),
    "quoted": each_line(lambda line: f"> {line}"),
    "indented": each_line(lambda line: f"    {line}"),
    "fenced": lambda text: f"```console\n{text}```\n",
    "jira": lambda text: f"{{code:bash}}\n{text}{{code}}\n",
    "json-string": lambda text: json.dumps(text) + "\n",
    "width-80": wrapped_at(80),
    "width-113": wrapped_at(113),
}


def read(text, hint=TextHint()):  # noqa: B008
    """The objects, and the logs as one Passage."""
    records = list(TextReader(LogSource("ticket.txt"), Limits(), hint).decode(text, 1))
    logs = [record for record in records if isinstance(record, Passage)]
    lines = sorted((line for log in logs for line in log.lines), key=lambda line: line.line)
    commands = sorted(
        dict.fromkeys(command for log in logs for command in log.commands), key=lambda command: command.line
    )
    passage = Passage(logs[0].source, lines, commands, logs[0].raw)
    return [record for record in records if isinstance(record, ObjectRecord)], passage


def texts(text):
    return [line.text for line in read(text)[1].lines]


def meaning(text):
    """All that is read from `text`, but for line numbers and times."""
    objects, passage = read(text)
    return (
        [(record.kind, record.namespace, record.name, record.body) for record in objects],
        [command.text for command in passage.commands],
        [(line.text, line.level, line.command and line.command.text) for line in passage.lines],
    )
