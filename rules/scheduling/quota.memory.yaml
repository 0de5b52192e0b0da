cause: scheduling.quota.memory
title: The memory quota {{ quota }} is used up{{ ' in namespace ' if kind == 'Namespace' }}{{ name if kind == 'Namespace' }}
detect:
  - signal: quota-exceeded
    if: limited && contains(limited, 'memory=') && !contains(limited, 'cpu=')
    confidence: high
examples:
  - input: 'Error creating: pods "mill-7c9d5b6f4-x2k8q" is forbidden: exceeded quota: team, requested: limits.memory=2Gi, used: limits.memory=15Gi, limited: limits.memory=16Gi'
  - input: 'create Pod vault-2 in StatefulSet vault failed error: pods "vault-2" is forbidden: exceeded quota: small, requested: memory=512Mi, used: memory=1Gi, limited: memory=1Gi'
  - input: '0/1 nodes are available: 1 Insufficient memory.'
    expect: scheduling.insufficient-resources.memory
