"""Tells a host that identifies someone from a file name, a field path, an API group or a public service."""

from __future__ import annotations

import re


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Left out: country codes that are more often file extensions or fields (.go, .py, .sh, .md, .rs, .id, .name).
_TOP_LEVEL = _names(
    "com net org io dev cloud ai co edu gov mil biz tech xyz online site eu us uk de fr nl be ch at se no dk fi es it "
    "pt cz ru ua tr il cn jp kr tw hk sg in vn au nz ca br mx ar cl za me internal local localdomain lan corp intra "
    "intranet private example test invalid arpa"
)
_FILE_EXTENSIONS = _names("go py js ts rb rs java kt scala c cc cpp h cs php sh lua ex erl yaml yml json txt log tpl")
# Public registries, forges, documentation and the API groups of well-known projects, with all their subdomains.
_PUBLIC = _names(
    "k8s.io x-k8s.io kubernetes.io docker.io docker.com quay.io gcr.io pkg.dev ghcr.io ecr.aws k8s.aws github.com "
    "githubusercontent.com gitlab.com bitbucket.org redhat.com redhat.io openshift.io openshift.com coreos.com "
    "microsoft.com microsoftonline.com google.com googleapis.com gke.io aws.amazon.com golang.org go.dev gopkg.in "
    "uber.org helm.sh fluxcd.io cert-manager.io jetstack.io letsencrypt.org istio.io linkerd.io cilium.io "
    "projectcalico.org tigera.io argoproj.io kyverno.io gatekeeper.sh knative.dev tekton.dev crossplane.io keda.sh "
    "karpenter.sh prometheus.io opentelemetry.io external-secrets.io longhorn.io rook.io velero.io metallb.io "
    "traefik.io cattle.io k3s.io rancher.io etcd.io coredns.io containerd.io cncf.io troubleshoot.sh kots.io kurl.sh "
    "replicated.com elastic.co nvidia.com nvcr.io hashicorp.com bitnami.com strimzi.io cnpg.io kubevirt.io ovn.org "
    "metal3.io operatorframework.io apache.org carvel.dev kb.io cluster.local in-addr.arpa"
)
_PUBLIC_HOSTS = _names(
    "kubernetes.github.io metadata.google.internal host.docker.internal management.azure.com dev.azure.com "
    "kubernetes.azure.com disk.csi.azure.com file.csi.azure.com ebs.csi.aws.com efs.csi.aws.com eks.amazonaws.com "
    "kubernetes-sigs.github.io"
)
# The customer's part is replaced and the provider's kept, since advice depends on it.
_PROVIDERS = ("amazonaws.com", "azurecr.io", "azmk8s.io", "azure.com", "azure.net", "windows.net", "github.io")
_AWS_SERVICE = re.compile(r"(?:\d{12}\.dkr\.ecr|api\.ecr|sts|ec2|s3|iam|eks)(?:\.[a-z]{2}-[a-z-]+-\d)?\.amazonaws\.com")
_CODE_PREFIXES = ("java.", "javax.", "system.", "spec.", "status.", "metadata.", "values.", "org.", "com.", "io.")


def host_in(dotted: str, *, is_dialled: bool) -> str:
    """The start of a dotted, lower-case word that is a host name, or nothing. `is_dialled`: it is used as one."""
    labels = dotted.split(".")
    if is_dialled and labels[-1].isalpha() and labels[-1] not in _FILE_EXTENSIONS:
        return dotted
    if dotted.startswith(_CODE_PREFIXES) and labels[-1] not in ("com", "net", "org"):
        return ""
    while labels and labels[-1] in _FILE_EXTENSIONS:
        labels.pop()
    return ".".join(labels) if len(labels) > 1 and labels[-1] in _TOP_LEVEL else ""


def is_public(host: str) -> bool:
    labels = host.split(".")
    if labels[-1] == "svc" or host in _PUBLIC_HOSTS or _AWS_SERVICE.fullmatch(host):
        return True
    return ".".join(labels[-2:]) in _PUBLIC or ".".join(labels[-3:]) in _PUBLIC


def pseudonym_domain(host: str) -> str:
    return next((domain for domain in _PROVIDERS if host.endswith(f".{domain}")), "example")
