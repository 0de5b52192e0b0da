# How a log line names the object that it concerns. The first entry that matches wins.
kubelet-pod:
  kind: Pod
  text:
    - '\bpod="(?<namespace>[a-z0-9-]+)/(?<name>[a-z0-9.-]+)"'
    - '\bpod=\{"name":"(?<name>[a-z0-9.-]+)","namespace":"(?<namespace>[a-z0-9-]+)"'
    - '\bpod(?: [0-9a-f-]{36})? \(?"?(?<name>[a-z0-9.-]+)_(?<namespace>[a-z0-9-]+)\('
sandbox:
  kind: Pod
  text: 'PodSandboxMetadata\{Name:(?<name>[a-z0-9.-]+),Uid:[\w-]*,Namespace:(?<namespace>[a-z0-9-]+)'
replica-set-sync:
  kind: ReplicaSet
  text: '\bsync "(?<namespace>[a-z0-9-]+)/(?<name>[a-z0-9.-]+-[a-z0-9]{6,10})" failed with'
controller-runtime:
  text:
    - 'controllerKind"?[=:] ?"(?<kind>\w+)".{0,300}?\bnamespace"?[=:] ?"(?<namespace>[a-z0-9-]*)",? ?"?name"?[=:] ?"(?<name>[a-z0-9.-]+)"'
    - 'controllerKind"?[=:] ?"(?<kind>\w+)".{0,300}?\bname"?[=:] ?"(?<name>[a-z0-9.-]+)",? ?"?namespace"?[=:] ?"(?<namespace>[a-z0-9-]*)"'
    - 'reconciler kind"?[=:] ?"(?<kind>\w+)",? ?"?name"?[=:] ?"(?<name>[a-z0-9.-]+)",? ?"?namespace"?[=:] ?"(?<namespace>[a-z0-9-]*)"'
