cause: scheduling.node-affinity.selector
title: No node has the labels {{ object.facts.node_selector }} that {{ who }} selects
detect:
  - signal: node-labels-differ
    if: object.facts.placement.blocker == 'selector'
    says: its nodeSelector {{ object.facts.node_selector }} matches no node
    confidence: high
  - signal: node-labels-differ
    if: "!(object.facts.placement) && object.facts.node_selector && object.facts.node_selector != 'kubernetes.io/os=linux' && !(object.spec.affinity.nodeAffinity) && !telling_taint && !cordoned"
    says: its nodeSelector {{ object.facts.node_selector }} matches no node
    confidence: high
examples:
  - input: |
      apiVersion: v1
      kind: Pod
      metadata: {name: encoder, namespace: media}
      spec: {nodeSelector: {pool: video}, containers: [{name: main}]}
      status:
        phase: Pending
        conditions:
        - {type: PodScheduled, status: "False", reason: Unschedulable, message: "0/2 nodes are available: 2 node(s) didn't match node selector."}
  - files:
      nodes.yaml: &node |
        apiVersion: v1
        kind: NodeList
        items:
        - {apiVersion: v1, kind: Node, metadata: {name: n1, uid: n1, labels: {pool: general}}, spec: {taints: [{key: team, value: ads, effect: NoSchedule}]}}
        - {apiVersion: v1, kind: Node, metadata: {name: n2, uid: n2, labels: {pool: spot}}, spec: {}}
      pod.yaml: |
        apiVersion: v1
        kind: Pod
        metadata: {name: encoder, namespace: media, uid: a1}
        spec: {nodeSelector: {pool: video}, containers: [{name: main}]}
        status:
          phase: Pending
          conditions:
          - {type: PodScheduled, status: "False", reason: Unschedulable, message: "0/2 nodes are available: 1 node(s) had untolerated taint {team: ads}, 1 node(s) didn't match Pod's node affinity/selector."}
  - files:
      nodes.yaml: *node
      pod.yaml: |
        apiVersion: v1
        kind: Pod
        metadata: {name: encoder, namespace: media, uid: a1}
        spec: {nodeSelector: {pool: general}, containers: [{name: main}]}
        status:
          phase: Pending
          conditions:
          - {type: PodScheduled, status: "False", reason: Unschedulable, message: "0/2 nodes are available: 1 node(s) had untolerated taint {team: ads}, 1 node(s) didn't match Pod's node affinity/selector."}
    expect: scheduling.taint
