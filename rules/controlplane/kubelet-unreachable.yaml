cause: controlplane.kubelet-unreachable
merge_by: []
title: The API server cannot reach a kubelet, so logs and exec fail
explanation: >-
  For logs, exec and port-forward the API server calls the node's kubelet on port 10250, directly or through a tunnel.
  That call fails; the pods themselves may be fine.
detect:
  - text:
      - 'error dialing backend: (?:dial tcp \S+:10250|No agent available|dial timeout|remote error: tls: internal error)'
      - ':10250/containerLogs/\S+ (?:dial tcp \S+:10250|No agent available|remote error: tls: internal error|proxy error)'
    about: cluster
    says: calls from the API server to port 10250 fail
explained_by: [node.*, network.*, controlplane.cert-*, cloud.controller-missing]
check: [kubectl get nodes -o wide, kubectl get csr, kubectl -n kube-system get pods -l k8s-app=konnectivity-agent]
fix:
  - Allow TCP 10250 from the control plane to the nodes, and check that each node's InternalIP is one that the control plane can reach.
  - For "No agent available", get the konnectivity agents running. For a TLS internal error, approve the kubelet's pending serving certificate request.
references: [https://kubernetes.io/docs/concepts/architecture/control-plane-node-communication/]
examples:
  - input: 'Error from server: error dialing backend: dial tcp 10.2.0.14:10250: i/o timeout'
  - input: 'Error from server: Get "https://10.2.0.14:10250/containerLogs/books/ledger-0/ledger": No agent available'
  - input: 'Unable to connect to the server: dial tcp 10.2.0.14:6443: i/o timeout'
    expect: controlplane.apiserver-down
