cause: image.registry-down
title: "{{ registry or 'The registry' }} is not serving pulls"
explanation: >-
  The node gets as far as the registry's address, but {{ failure_says or 'it is unavailable' }}. The registry or its
  storage is down or overloaded, or something in front of it cuts the connection.
detect:
  - signal: image-pull-failed
    failure: [refused, server-error]
    if: &remote "!matches(text, 'dial unix|\\.sock\\b|error reading from server|transport is closing')"
    says: &says "{{ registry or 'the registry' }} fails: {{ failure_says or 'it is unavailable' }}"
    confidence: high
  - signal: image-pull-failed
    failure: [reset]
    if: *remote
    says: *says
  - signal: image-pull-failed
    failure: [none]
    matches: {text: 'because the registry is unavailable'}
    says: *says
merge_by: [registry]
explained_by: [network.proxy-misconfigured*, node.runtime-down]
explains: [controlplane.apiserver-down, helm.release-pending]
check:
  - "curl -sS -i -m 10 https://{{ registry }}/v2/  # on a node; 200 or 401 means that it is up"
fix:
  - >-
    If the registry is yours, bring it back and check its port. If not, see its status page; pulls retry by themselves. A
    pull-through mirror keeps such outages away from the cluster.
  - if: matches(text, 'localhost|127\.0\.0\.1|\[::1\]')
    do: The address is a loopback one, which means the node itself. Name the registry by an address that nodes can reach.
references:
  - https://distribution.github.io/distribution/recipes/mirror/
examples:
  - input: 'Failed to pull image "quay.io/acme/till:4": Error: Status 503 trying to pull repository acme/till'
  - input: 'Failed to pull image "quay.io/shop/basket:2.4": rpc error: code = Unknown desc = Error response from daemon: received unexpected HTTP status: 502 Bad Gateway'
  - input: 'Failed to pull image "localhost:5001/basket:2.4": failed to do request: Head "http://localhost:5001/v2/basket/manifests/2.4": dial tcp 127.0.0.1:5001: connect: connection refused'
  - input: 'Failed to pull image "quay.io/shop/basket:2.4": unexpected status from HEAD request to https://quay.io/v2/shop/basket/manifests/2.4: 401 UNAUTHORIZED'
    expect: image.auth
