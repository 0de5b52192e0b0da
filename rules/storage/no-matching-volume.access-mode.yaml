cause: storage.no-matching-volume.access-mode
title: Volume {{ volume }} lacks the access mode that {{ who }} asks for
detect:
  - signal: claim-cannot-bind
    if: obstacle == 'access-mode'
    says: claim {{ claim }} asks for {{ wanted }}, and volume {{ volume }} offers {{ offered }}
    confidence: high
  - text: 'Cannot bind to requested volume "(?<volume>[\w.-]+)": incompatible accessMode'
    over_when: status.phase == 'Bound'
    says: volume {{ volume }} lacks its claim's access mode
    confidence: high
fix:
  - Add {{ wanted or 'the mode' }} to the volume's `accessModes` if its storage really supports that. Otherwise recreate the Pending claim with a mode that the volume has.
examples:
  - input: 'Warning  VolumeMismatch  3s  persistentvolume-controller  Cannot bind to requested volume "archive": incompatible accessMode'
  - input: |
      apiVersion: v1
      kind: List
      items:
      - {apiVersion: v1, kind: PersistentVolume, metadata: {name: disk-a}, spec: {capacity: {storage: 9Gi}, accessModes: [ReadWriteOnce]}, status: {phase: Available}}
      - {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: scans, namespace: lab}, spec: {storageClassName: "", accessModes: [ReadWriteMany], resources: {requests: {storage: 8Gi}}}, status: {phase: Pending}}
  - input: 'Cannot bind to requested volume "archive": incompatible volumeMode'
    expect: storage.no-matching-volume
