"""Words that error messages are made of. They tell a cut inside a word from a break between two."""

_WORDS = """
a about access accessible account address addresses admission after again against all allowed already an and
annotation any api apis apiserver application applied apply applying are argument as at attach attempt authentication
authority authorization available awaiting back backoff bad be because been before being bootstrap bound branch but by
cache call calling can canceled cancelled cannot certificate certificates chart check claim client clone closed
cluster code com command complete completed component components condition conditions config configmap configuration
configured conflict connect connecting connection container containerd containers context control controller
conversion could create created creating credentials current currently daemon daemonset database deadline decode
default definition delete deleted denied deploy deployment desc describe destination device dial did directory
discovery disk do docker does driver during empty endpoint endpoints error errors establish etcd event evicted
exceeded executing execution exist exists exit expected expired failed failing failure fatal fetch field file
filesystem find for forbidden found from gateway get git github group handle handler handshake has have headers health
healthy helm hook host http https if image images immutable in ingress initialize install installation installed
installing insufficient internal into invalid is issuer it job key killed kind known kube kubeconfig kubectl kubelet
kubernetes kustomization lease limit list listen liveness load local lock log lookup lost manager manifest manifests
many mapping match matches memory message metadata metrics missing mount must mutate mutating name namespace
namespaces network no node nodes not object occurred of on only open operation operator or out patch path peer pending
permission permitted persistent plane plugin pod pods policy port post prevented probe process progress provider
provision proxy pull pulling quota rate reach read readiness ready reason received reconcile reconciled reconciler
reconciliation reference refused registry release remote repository request requested requests required reset resolve
resource resources response restart retrieve retry retrying returned route rpc run running runtime sandbox satisfied
schedule scheduler scheduling secret security server service services set setup sign signed source space spec start
started starting state status stopped storage stream succeeded succeeding success successfully such supported sync
system taint target tcp temporary terminated that the this time timed timeout tls to token too transport try type udp
unable unauthorized unavailable unexpected unhealthy unknown unpack unreachable up update upgrade upstream use user
using valid validate validating validation value verify version volume volumes wait waiting warning was watch webhook
webhooks when while will with within without write yet you
"""

COMMON_WORDS = frozenset(_WORDS.split())
