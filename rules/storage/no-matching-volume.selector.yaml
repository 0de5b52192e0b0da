cause: storage.no-matching-volume.selector
title: No volume has the labels that {{ who }} selects
detect:
  - signal: claim-cannot-bind
    if: obstacle == 'selector'
    says: claim {{ claim }} selects {{ wanted }}, and volume {{ volume }} has {{ offered or 'no labels' }}
    confidence: high
fix:
  - If {{ volume }} is the intended volume, label it {{ wanted }}. Otherwise recreate the Pending claim with the right selector.
examples:
  - input: |
      apiVersion: v1
      kind: List
      items:
      - {apiVersion: v1, kind: PersistentVolume, metadata: {name: disk-a, labels: {tier: cold}}, spec: {capacity: {storage: 9Gi}}, status: {phase: Available}}
      - {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: scans, namespace: lab}, spec: {storageClassName: "", selector: {matchLabels: {tier: hot}}}, status: {phase: Pending}}
  - input: |
      apiVersion: v1
      kind: List
      items:
      - {apiVersion: v1, kind: PersistentVolume, metadata: {name: disk-a}, spec: {capacity: {storage: 9Gi}}, status: {phase: Available}}
      - {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: scans, namespace: lab}, spec: {storageClassName: "", selector: {matchExpressions: [{key: rack, operator: Exists}]}}, status: {phase: Pending}}
  - input: |
      apiVersion: v1
      kind: List
      items:
      - {apiVersion: v1, kind: PersistentVolume, metadata: {name: disk-a, labels: {tier: hot}}, spec: {capacity: {storage: 9Gi}}, status: {phase: Released}}
      - {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: scans, namespace: lab}, spec: {storageClassName: "", selector: {matchLabels: {tier: hot}}}, status: {phase: Pending}}
    expect: storage.no-matching-volume.taken
