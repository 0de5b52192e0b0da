cause: scheduling.quota.services
title: The Service quota {{ quota }} is used up{{ ' in namespace ' if kind == 'Namespace' }}{{ name if kind == 'Namespace' }}
detect:
  - signal: quota-exceeded
    matches: {limited: '^(?:count/)?services[.=]'}
    confidence: high
  - signal: declared-object-over-quota
    matches: {limited: '^(?:count/)?services[.=]'}
    confidence: high
supported_by: [quota-at-limit]
examples:
  - input: 'Error from server (Forbidden): error when creating "svc.yaml": services "edge" is forbidden: exceeded quota: net, requested: services.loadbalancers=1, used: services.loadbalancers=2, limited: services.loadbalancers=2'
  - files:
      deploy/search.yaml: |
        apiVersion: v1
        kind: Service
        metadata: {name: search, namespace: wiki}
        spec: {ports: [{port: 80}]}
      state.txt: |
        $ kubectl get services -n wiki
        NAME    TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
        pages   ClusterIP   10.96.4.7    <none>        80/TCP    3d
        $ kubectl describe resourcequota counts -n wiki
        Name:       counts
        Namespace:  wiki
        Resource    Used  Hard
        --------    ----  ----
        services    1     1
    subject: wiki
  - input: 'secrets "token" is forbidden: exceeded quota: objects, requested: secrets=1, used: secrets=40, limited: secrets=40'
    expect: scheduling.quota
