cause: storage.no-matching-volume.capacity
title: Volume {{ volume }} is too small for {{ who }}
detect:
  - signal: claim-cannot-bind
    if: obstacle == 'capacity'
    says: claim {{ claim }} asks for {{ wanted }}, and volume {{ volume }} has {{ offered }}
    confidence: high
  - text: 'Cannot bind to requested volume "(?<volume>[\w.-]+)": requested PV is too small'
    over_when: status.phase == 'Bound'
    says: volume {{ volume }} is smaller than its claim
    confidence: high
fix:
  - Provide a volume of at least {{ wanted or 'the requested size' }}, or recreate the Pending claim with a request that {{ volume }} can meet.
examples:
  - input: 'Warning  VolumeMismatch  3s  persistentvolume-controller  Cannot bind to requested volume "archive": requested PV is too small'
  - input: |
      apiVersion: v1
      kind: List
      items:
      - {apiVersion: v1, kind: PersistentVolume, metadata: {name: disk-a}, spec: {capacity: {storage: 5Gi}, accessModes: [ReadWriteOnce]}, status: {phase: Available}}
      - {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: scans, namespace: lab}, spec: {storageClassName: "", accessModes: [ReadWriteOnce], resources: {requests: {storage: 8Gi}}}, status: {phase: Pending}}
  - input: 'Cannot bind to requested volume "archive": incompatible accessMode'
    expect: storage.no-matching-volume.access-mode
