cause: scheduling.node-affinity.required
title: No node matches the required node affinity of {{ who }}
detect:
  - signal: node-labels-differ
    if: object.facts.placement.blocker == 'affinity'
    says: its required node affinity matches no node
    confidence: high
  # `kubectl describe` hides affinity. If nothing that it shows keeps the pod off a node, the affinity does.
  - signal: node-labels-differ
    if: "object.facts.placement.blocker == 'none' && !(object.spec.affinity) && !telling_taint"
    says: its nodeSelector is not in the way, so its required node affinity refuses the nodes
    confidence: high
  - signal: node-labels-differ
    if: "!(object.facts.placement) && !(object.facts.node_selector) && object.spec.affinity.nodeAffinity && !telling_taint && !cordoned"
    says: its required node affinity matches no node
    confidence: high
examples:
  - input: |
      apiVersion: v1
      kind: Pod
      metadata: {name: ledger, namespace: books}
      spec:
        affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: rack, operator: Exists}]}]}}}
        containers: [{name: main}]
      status:
        phase: Pending
        conditions:
        - {type: PodScheduled, status: "False", reason: Unschedulable, message: "0/2 nodes are available: 2 node(s) didn't match Pod's node affinity."}
  - files:
      nodes.yaml: |
        apiVersion: v1
        kind: NodeList
        items: [{apiVersion: v1, kind: Node, metadata: {name: n1, uid: n1, labels: {rack: a}}, spec: {}}]
      pod.yaml: |
        apiVersion: v1
        kind: Pod
        metadata: {name: ledger, namespace: books, uid: a1}
        spec:
          affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchExpressions: [{key: rack, operator: In, values: [b]}]}]}}}
          containers: [{name: main}]
        status:
          phase: Pending
          conditions:
          - {type: PodScheduled, status: "False", reason: Unschedulable, message: "0/1 nodes are available: 1 node(s) didn't match Pod's node affinity/selector."}
  - input: "0/2 nodes are available: 2 node(s) didn't match pod affinity rules."
    expect: scheduling.pod-affinity
