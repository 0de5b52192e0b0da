cause: apiservice.not-ready
level: symptom
title: The aggregated API {{ group or apiservice or name or 'behind an APIService' }} is unavailable
explanation: >-
  This API group is served by a pod, not by the API server itself, and that backend is not answering. Its resources seem
  not to exist, and everything that needs a full list of APIs (Helm, kapp, namespace deletion, many controllers) fails
  with it, whether or not it uses this group.
detect:
  - signal: apiservice-unavailable
    if: &down reason == 'MissingEndpoints' || reason == 'EndpointsNotFound'
    says: &no-backend APIService {{ name or '' }} has no ready backend behind Service {{ service or 'its Service' }}
    confidence: high
  - {signal: apiservice-row, if: *down, says: *no-backend, confidence: high}
  - {signal: apiservice-without-endpoints, says: *no-backend, confidence: high}
  - {signal: apiservice-unavailable, says: &unavailable "APIService {{ name }} is unavailable ({{ reason or 'no reason given' }})"}
  - {signal: apiservice-row, says: *unavailable}
  - signal: apiservice-check-failed
    failure: [refused, reset, no-endpoints, not-found, server-error, none]
    says: the backend of {{ group or 'the APIService' }} fails the API server's check
  - signal: discovery-failed
    if: "!matches(text, 'FailedGet\\w*Metric|FailedComputeMetrics') || excerpt"
    says: discovery of {{ group }} fails
    confidence: high
  - signal: discovery-failed
    says: an autoscaler gets no metrics from {{ group }}
    latent: true
  - signal: discovery-warning
    nowhere: [image-pull-failed, webhook-call-failed, helm-command-failed]
    says: discovery of {{ group }} fails
  - signal: discovery-warning
    says: discovery of {{ group }} fails
    confidence: low
    latent: true
  - signal: metrics-api-not-available
    says: the metrics API is unavailable or not installed
explained_by:
  - apiservice.service-missing
  - apiservice.unreachable
  - apiservice.tls-or-auth
  - apiservice.kubelet-scrape-failing
  - image.*
  - workload.*
  - scheduling.*
  - storage.*
  - node.*
  - network.*
  - controlplane.etcd-*
  - webhook.self-deadlock
explains: [api.finalizer-stuck, api.crd-missing, helm.release-pending]
candidates:
  - cause: workload.app-crash
    check: kubectl -n {{ service_namespace }} logs service/{{ service }} --previous
  - cause: apiservice.service-missing
    check: kubectl get apiservices
  - cause: apiservice.unreachable
    check: kubectl describe apiservice {{ name }}
check:
  - kubectl get apiservices | grep -v Local
  - kubectl -n {{ service_namespace }} get pods -o wide
fix:
  - >-
    Bring back the backend, which the SERVICE column of the first check names. If its pod runs but the API stays
    unavailable, save its log and restart it with `kubectl -n {{ service_namespace }} rollout restart deployment/BACKEND`.
    Clients recover once the APIService is Available.
  - Delete the APIService only if its component was removed for good. Do not strip finalizers from namespaces that wait for it.
references:
  - https://kubernetes.io/docs/concepts/extend-kubernetes/api-extension/apiserver-aggregation/
examples:
  - input: 'Error: could not get apiVersions from Kubernetes: unable to retrieve the complete list of server APIs: reports.example.org/v1alpha1: the server is currently unable to handle the request'
  - input: 'Error from server (ServiceUnavailable): the server is currently unable to handle the request (get nodes.metrics.k8s.io)'
  - input: 'v1.reports.example.org     reporting/report-api   False (MissingEndpoints)   41d'
  - input: "E0412 10:02:11.000321   7001 memcache.go:287] couldn't get resource list for external.metrics.k8s.io/v1beta1: Got empty response for: external.metrics.k8s.io/v1beta1"
    expect: none
