import pytest

from analyzer.readers.kubectl.commands import parse_command
from analyzer.readers.kubectl.kinds import kind_of


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("kubectl get po -n books", ("kubectl", "get", "Pod", "", "books")),
        ("k -nbooks describe deploy/ledger", ("kubectl", "describe", "Deployment", "ledger", "books")),
        ("sudo -u root -E /usr/bin/kubectl --context a get no birch", ("kubectl", "get", "Node", "birch", "")),
        ("KUBECONFIG=/a/b oc get svc --namespace=books -o wide", ("kubectl", "get", "Service", "", "books")),
        ("microk8s kubectl rollout status sts vault-db", ("kubectl", "rollout status", "StatefulSet", "vault-db", "")),
        ("minikube kubectl -- get pvc", ("kubectl", "get", "PersistentVolumeClaim", "", "")),
        (r"C:\tools\kubectl.exe get ing", ("kubectl", "get", "Ingress", "", "")),
        ("kprod get pods", ("kubectl", "get", "Pod", "", "")),
        ("cd x && kubectl logs -f ledger-1 -c api -p", ("kubectl", "logs", "Pod", "ledger-1", "")),
        ("kubectl logs job/close-month > out.txt", ("kubectl", "logs", "Job", "close-month", "")),
        ("kubectl apply -f ledger.yaml", ("kubectl", "apply", "", "", "")),
        ("kubectl describe pod <pod-name> -n $NS", ("kubectl", "describe", "Pod", "", "")),
        ("kubectl create secret generic db-login", ("kubectl", "create", "Secret", "db-login", "")),
        ("helm upgrade -i -f v.yaml --set a=b ledger ./c -n books", ("helm", "upgrade", "Release", "ledger", "books")),
        ("helm install repo/ledger --name old", ("helm", "install", "Release", "old", "")),
        ("helm install repo/ledger --generate-name", ("helm", "install", "Release", "", "")),
        ("helm ls -a", ("helm", "list", "Release", "", "")),
        ("flux bootstrap github --owner me", ("flux", "bootstrap", "Kustomization", "flux-system", "flux-system")),
        ("flux reconcile source git fleet -n ops", ("flux", "reconcile", "GitRepository", "fleet", "ops")),
        ("flux get hr -A", ("flux", "get", "HelmRelease", "", "")),
        ("systemctl status -l kubelet.service", ("systemctl", "status", "HostService", "kubelet", "")),
        ("sudo microk8s status", ("microk8s", "status", "", "", "")),
    ],
)
def test_a_command_is_parsed(text, expected):
    command = parse_command(text)
    assert (command.program, command.verb, command.kind, command.name, command.namespace) == expected


def test_flags_and_pipes_are_kept():
    command = parse_command("kubectl get pods,svc -Aowide -l 'app in (a|b)' 2>&1 | head")
    assert command.flags == {"all-namespaces": "", "output": "wide", "selector": "app in (a|b)"}
    assert (command.all_namespaces, command.has_selector, command.piped) == (True, True, True)
    assert command.resources == ("pods", "svc")


@pytest.mark.parametrize("text", ["", "ls -l", "echo kubectl get pods", "# kubectl get pods", "sudo"])
def test_other_commands_are_not_parsed(text):
    assert parse_command(text) is None


@pytest.mark.parametrize(
    ("word", "kind"),
    [
        ("po", "Pod"),
        ("Endpoints", "Endpoints"),
        ("networkpolicies", "NetworkPolicy"),
        ("ingresses.v1.networking.k8s.io", "Ingress"),
        ("deployment.apps", "Deployment"),
        ("helmreleases.helm.toolkit.fluxcd.io", "HelmRelease"),
        ("nodes.storage.example.org", ""),
        ("all", ""),
        ("", ""),
    ],
)
def test_a_word_names_a_kind(word, kind):
    assert kind_of(word) == kind
