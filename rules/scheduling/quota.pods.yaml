cause: scheduling.quota.pods
title: The pod quota {{ quota }} is used up{{ ' in namespace ' if kind == 'Namespace' }}{{ name if kind == 'Namespace' }}
detect:
  - signal: quota-exceeded
    matches: {limited: '^(?:count/)?pods=\d+$'}
    confidence: high
examples:
  - input: 'Error creating: pods "mill-7c9d5b6f4-x2k8q" is forbidden: exceeded quota: counts, requested: pods=1, used: pods=12, limited: pods=12'
  - input: 'Error from server (Forbidden): pods "debug" is forbidden: exceeded quota: objects, requested: count/pods=1, used: count/pods=50, limited: count/pods=50'
  - input: '0/1 nodes are available: 1 Too many pods.'
    expect: scheduling.too-many-pods
