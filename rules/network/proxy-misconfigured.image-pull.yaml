cause: network.proxy-misconfigured.image-pull
title: The container runtime's proxy does not let pulls from {{ registry or 'the registry' }} through
explanation: >-
  The runtime sends its pulls through an HTTP proxy, which cannot be reached, wants credentials or blocks this host. The
  runtime takes that setting from its own service, not from your shell or from pods.
detect:
  - signal: image-pull-failed
    failure: [proxy]
    says: the pull fails at the runtime's HTTP proxy
    confidence: high
merge_by: []
check:
  - "systemctl show containerd crio docker --property=Environment  # on a node"
fix:
  - >-
    Correct `HTTPS_PROXY` in the runtime's systemd drop-in, list internal registries in `NO_PROXY`, and restart the
    runtime. Have the proxy allow the registry and the hosts that it redirects downloads to.
references:
  - https://docs.docker.com/engine/daemon/proxy/
examples:
  - input: 'Failed to pull image "redis:7": Error response from daemon: Get https://registry-1.docker.io/v2/: Forbidden'
  - input: 'Failed to pull image "quay.io/shop/basket:2.4": failed to do request: Head "https://quay.io/v2/shop/basket/manifests/2.4": proxyconnect tcp: dial tcp 192.0.2.8:3128: i/o timeout'
  - input: 'Failed to pull image "quay.io/shop/basket:2.4": unexpected status from HEAD request to https://quay.io/v2/shop/basket/manifests/2.4: 403 Forbidden'
    expect: image.auth
