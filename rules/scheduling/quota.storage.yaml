cause: scheduling.quota.storage
title: The storage quota {{ quota }} is used up{{ ' in namespace ' if kind == 'Namespace' }}{{ name if kind == 'Namespace' }}
detect:
  - signal: quota-exceeded
    matches: {limited: 'requests\.storage=|persistentvolumeclaims='}
    confidence: high
  - signal: declared-object-over-quota
    matches: {limited: 'requests\.storage=|persistentvolumeclaims='}
    confidence: high
examples:
  - input: 'persistentvolumeclaims "data-kafka-2" is forbidden: exceeded quota: disks, requested: requests.storage=100Gi, used: requests.storage=200Gi, limited: requests.storage=250Gi'
  - input: 'Error from server (Forbidden): persistentvolumeclaims "cache" is forbidden: exceeded quota: counts, requested: persistentvolumeclaims=1, used: persistentvolumeclaims=4, limited: persistentvolumeclaims=4'
  - input: 'pods "kiln" is forbidden: exceeded quota: dev, requested: requests.ephemeral-storage=2Gi, used: requests.ephemeral-storage=9Gi, limited: requests.ephemeral-storage=10Gi'
    expect: scheduling.quota
