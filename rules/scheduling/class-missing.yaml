cause: scheduling.class-missing
title: "{{ who }} names {{ class_kind }} {{ class_name }}, which does not exist"
explanation: The API server refuses a pod whose PriorityClass or RuntimeClass is not defined, so the pod is never created.
detect:
  - text:
      - 'forbidden: no (?<class_kind>PriorityClass) with name (?<class_name>[\w.-]+) was found'
      - 'pod rejected: (?<class_kind>RuntimeClass) "(?<class_name>[\w.-]+)" not found'
    says: its pod is refused for lack of {{ class_kind }} {{ class_name }}
    confidence: high
check:
  - kubectl get priorityclasses,runtimeclasses
fix:
  - Create {{ class_kind }} {{ class_name }} before the workload, or name an existing one in the pod template.
references:
  - https://kubernetes.io/docs/concepts/scheduling-eviction/pod-priority-preemption/
  - https://kubernetes.io/docs/concepts/containers/runtime-class/
examples:
  - input: 'Error creating: pods "mill-7c9d5b6f4-" is forbidden: no PriorityClass with name urgent was found'
  - input: 'Error from server (Forbidden): pods "jail" is forbidden: pod rejected: RuntimeClass "gvisor" not found'
  - input: 'Warning  ProvisioningFailed  3s  persistentvolume-controller  storageclass.storage.k8s.io "urgent" not found'
    expect: storage.class-missing
