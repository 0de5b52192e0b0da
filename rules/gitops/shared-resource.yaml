cause: gitops.shared-resource
severity: warning
title: Two Argo CD applications manage {{ shared or 'the same object' }}
explanation: Each sync marks the object as its own, so the applications keep going out of sync, and pruning by one deletes it for both.
detect:
  - text: '(?<shared>\b\w+/[\w.:-]+) is part of applications (?<first>\S+) and (?<second>[\w./-]*\w)'
    says: "{{ shared }} belongs to both {{ first }} and {{ second }}"
    confidence: high
check:
  - argocd app resources {{ first }}
  - argocd app resources {{ second }}
fix:
  - Keep the object in one application's source. Sync that application first, so that the other no longer tracks the object and does not prune it.
references:
  - https://argo-cd.readthedocs.io/en/stable/user-guide/resource_tracking/
examples:
  - input: 'SharedResourceWarning: ConfigMap/tides-settings is part of applications argocd/tides and basket'
  - input: 'Shared resource found: Namespace/shop is part of applications shop-base and shop-live'
  - input: 'Error: release tides failed: configmaps "tides-settings" already exists'
    expect: helm.ownership-conflict
