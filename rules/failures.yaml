# How an operation failed. The first entry that matches wins, so inner and specific failures stand first.
# Each entry lists the wordings of Go, then of C and curl, Java, Python, Node and gRPC.
proxy:
  text:
    - 'proxyconnect tcp'
    - 'Proxy Authentication Required'
    - 'socks connect tcp'
    - 'Received HTTP code \d+ from proxy'
    - 'CONNECT tunnel failed'
    - 'Could not resolve proxy'
    - 'Unable to tunnel through proxy'
    - 'Cannot connect to proxy'
    - 'Unable to connect to proxy'
    - 'Tunnel connection failed'
    - 'tunneling socket could not be established'
    # Go reports a proxy's answer to CONNECT as the bare status text, straight after the URL.
    - '(?-i:Get|Post|Head|Put|Patch) "?https://\S{1,2000}: (?-i:Forbidden|Service Unavailable|Bad Gateway|Gateway Time-?out|Tunnel or SSL Forbidden|URLBlocked|authenticationrequired|Not Found|Unknown Host|notresolvable|cannotconnect|Internal Server Error|Unable to connect|Bad Request|Method Not Allowed|Moved Temporarily|Access Denied)\b'
  says: the HTTP proxy fails
tunnel:
  text:
    - 'No agent available'
    - 'No SSH tunnels currently open'
    - 'ssh: rejected: connect failed'
    - 'proxy error from \S+ while dialing'
    - 'failed to find Session for client'
    - 'konnectivity-server\.socket: connect'
  says: the API server's tunnel to the nodes fails
dns-timeout:
  text:
    - 'lookup (?<host>[\w.-]+)(?: on (?<resolver>\S+?))?: (?:(?:read|write|dial) (?:udp|tcp)[46]? \S+ )?(?:(?:read|write|connect): )?(?:i/o timeout|connection refused|network is unreachable|no route to host|operation not permitted|server misbehaving|lame referral|invalid DNS response|Try again|Temporary failure|device or resource busy|no answer from DNS server|cannot unmarshal DNS message)'
    - 'read udp \S+:53: '
    - 'Temporary failure in name resolution'
    - 'Temporary failure resolving'
    - 'Resolving timed out after'
    - 'Timeout while contacting DNS servers'
    - 'Could not contact DNS servers'
    - 'no servers could be reached'
    - 'DnsNameResolverTimeoutException'
    - 'EAI_AGAIN(?: (?<host>[\w.-]+))?'
  says: the DNS server does not answer
no-such-host:
  text:
    - 'lookup (?<host>[\w.-]+)(?: on (?<resolver>\S+?))?: (?:no such host|Name or service not known|Name does not resolve|No address associated)'
    - 'Could not resolve host(?:name)?:? ''?(?<host>[\w.-]+)'
    - 'could not translate host name "(?<host>[\w.-]+)"'
    - 'UnknownHostException(?:: (?<host>[\w.-]+))?'
    - 'Failed to resolve ''(?<host>[\w.-]+)'''
    - 'ENOTFOUND(?: (?<host>[\w.-]+))?'
    - 'no such host'
    - 'Name or service not known'
    - 'Name does not resolve'
    - 'No address associated with hostname'
    - 'nodename nor servname provided'
    - 'Couldn''t resolve host'
    - 'failed to resolve address for'
    - 'DNS resolution failed'
    - 'name resolver error: produced zero addresses'
    - 'NXDOMAIN'
    - '(?:unable to|could not|cannot) resolve (?:the )?(?:host|address|domain|server)'
    - 'unknown host\b(?! ?key)'
  says: the name does not resolve
cert-not-yet-valid:
  text:
    - 'not yet valid: current time (?<clock>\S+) is before (?<not_before>[\dTZ:+-]+)'
    - 'certificate is not yet valid'
    - 'CertificateNotYetValidException'
    - 'CERT_NOT_YET_VALID'
  says: the certificate is not valid yet
cert-expired:
  text:
    - 'not yet valid: current time (?<clock>\S+) is after (?<not_after>[\dTZ:+-]+)'
    - 'certificate has expired'
    - 'certificate is expired'
    - 'tls: expired certificate'
    - 'alert certificate expired'
    - 'CertificateExpiredException'
    - 'validity check failed'
    - 'CERT_HAS_EXPIRED'
  says: the certificate has expired
cert-name:
  text:
    - 'certificate is valid for (?<valid_for>[^\n]{1,2000}?), not (?<wanted>[\w.:-]*\w)'
    - 'certificate is valid for '
    - 'certificate is not valid for any names(?:, but wanted to match (?<wanted>[\w.-]*\w))?'
    - 'cannot validate certificate for (?<wanted>\S+) because it doesn''t contain any IP SANs'
    - 'doesn''t contain any IP SANs'
    - 'certificate relies on legacy Common Name field'
    - 'no alternative certificate subject name matches'
    - 'does not match target host name'
    - 'No subject alternative (?:DNS )?names? (?:matching|present)'
    - 'Hostname mismatch, certificate is not valid'
    - 'does not match certificate''s altnames'
    - 'ERR_TLS_CERT_ALTNAME_INVALID'
  says: the certificate does not cover the name
cert-untrusted:
  text:
    - 'signed by unknown authority'
    - 'certificate is not trusted'
    - 'tls: unknown certificate authority'
    - 'failed to load system roots'
    - 'unable to get (?:local )?issuer certificate'
    - 'self[- ]signed certificate'
    - 'server certificate verification failed'
    - 'SSL certificate problem'
    - 'issuer is not recognized'
    - 'PKIX path (?:building|validation) failed'
    - 'unable to find valid certification path'
    - 'certificate.verify.failed'
    - 'unable to verify the first certificate'
    - 'SELF_SIGNED_CERT'
    - 'UNABLE_TO_VERIFY_LEAF_SIGNATURE'
    - 'invalid peer certificate: UnknownIssuer'
    - 'untrusted (?:root|certificate)'
    - 'certificate verification failed'
  says: the certificate is not trusted
plain-http:
  text:
    - 'server gave HTTP response to HTTPS client'
    - 'first record does not look like a TLS handshake'
    - 'oversized record received with length'
    - 'wrong.version.number'
    - 'Unrecognized SSL message, plaintext connection'
    - 'Unsupported or unrecognized SSL message'
    - 'not an SSL/TLS record'
  says: the server speaks plain HTTP, not TLS
tls-error:
  text:
    - 'remote error: tls: '
    - 'tls: (?:bad certificate|handshake failure|protocol version not supported|no cipher suite|server selected unsupported|failed to (?:verify|parse) certificate)'
    - 'x509: '
    - 'alert (?:handshake failure|bad certificate|protocol version|unknown ca|certificate required)'
    - 'gnutls_handshake\(\) failed'
    - 'SSLHandshakeException'
  says: the TLS handshake fails
tls-timeout:
  text:
    - 'TLS handshake timeout'
    - 'SSL connection timeout'
    - 'handshake (?:operation )?timed out'
  says: the TLS handshake times out
no-service:
  text: '(?<=: )service "[\w-]+" not found'
  says: the Service does not exist
no-service-port:
  text: 'no service port \S+ found for service'
  says: the Service has no such port
no-endpoints:
  text:
    - 'no endpoints available for service'
    - 'no healthy upstream'
  says: the Service has no ready endpoints
refused:
  text:
    - 'connection refused'
    - 'actively refused it'
    - 'was refused - did you specify the right host'
    - 'delayed connect error: 111'
    - 'ConnectionRefused'
    - 'ECONNREFUSED'
  says: connections are refused
no-route:
  text:
    - 'no route to host'
    - 'network is unreachable'
    - 'host is unreachable'
    - 'connect: cannot assign requested address'
    - 'attempted to an unreachable (?:network|host)'
    - 'Network unreachable'
    - 'NoRouteToHostException'
    - 'EHOSTUNREACH'
    - 'ENETUNREACH'
  says: there is no route
timeout:
  text:
    - 'i/o timeout'
    - 'deadline.?exceeded'
    - 'Client\.Timeout exceeded'
    - 'request canceled while waiting for connection'
    - 'timeout awaiting response headers'
    - 'dial timeout, backstop'
    - '(?:connection|connect|operation|read|request) timed out'
    - 'did not properly respond after a period of time'
    - 'Timeout was reached'
    - 'SocketTimeoutException'
    - '(?:Connect|Read)Timeout(?:Error|Exception)'
    - 'ETIMEDOUT'
    # Last resorts. Not a wait for a condition, a setting such as ?timeout=10s, or a line that goes on to give a status.
    - '(?<!gateway )\btimed out\b(?! waiting| after \S+ waiting|\W{0,2}[=:] ?false)(?![^\n]{0,300}(?:\s(?:40[134]|429|50[0-4])\b|unauthorized|forbidden))'
    - 'timed out waiting for (?:a |the )?(?:connection|response|reply|server)'
    - '\b(?:connect|connection|dial|network|socket|read) timeout\b(?!\W{0,3}(?:\d|is\b|set\b|of\b|to\b))'
    - '(?<=: )timeout(?:"|\s{0,3}$)'
  says: connections time out
reset:
  text:
    - 'connection reset'
    - ': (?:unexpected )?EOF\b'
    - 'broken pipe'
    - 'http2: client connection lost'
    - 'server sent GOAWAY'
    - 'server closed idle connection'
    - 'stream error: stream ID'
    - 'forcibly closed by the remote host'
    - 'Empty reply from server'
    - 'Remote end closed connection'
    - 'socket hang up'
    - 'ECONNRESET'
    - 'transport is closing'
    - 'connection (?:was )?(?:closed (?:unexpectedly|prematurely|before)|aborted)'
  says: connections are dropped
rate-limited:
  text:
    - 'too ?many ?requests'
    - 'rate limit exceeded'
    - 'rate exceeded'
    - 'pull rate limit'
    - 'rate.limit (?:was |has been )?(?:reached|hit)'
    - 'exceeded (?:a|the|your) (?:\w+ )?rate limit'
    - '(?<!/)\b(?:status|code|(?:status|response|error|http)_?code|http_?status|error|http(?:/[\d.]{1,3})?|response|returned|responded with|from registry|status from \S{1,500})[\s:="''(\[]{1,4}429\b(?![.:/-]\w| (?:ms|bytes|items|results|rows)\b)'
  says: the rate limit was reached
unauthorized:
  text:
    - '401:? \(?Unauthorized'
    - 'authentication required'
    - ': Unauthorized\b'
    - 'asked for the client to provide credentials'
    - 'code = Unauthenticated'
    - '(?<!/)\b(?:status|code|(?:status|response|error|http)_?code|http_?status|error|http(?:/[\d.]{1,3})?|response|returned|responded with|from registry|status from \S{1,500})[\s:="''(\[]{1,4}401\b(?![.:/-]\w| (?:ms|bytes|items|results|rows)\b)'
  says: the credentials are rejected
forbidden:
  text:
    - '403:? \(?Forbidden'
    - 'code = PermissionDenied'
    - '(?<!/)\b(?:status|code|(?:status|response|error|http)_?code|http_?status|error|http(?:/[\d.]{1,3})?|response|returned|responded with|from registry|status from \S{1,500})[\s:="''(\[]{1,4}403\b(?![.:/-]\w| (?:ms|bytes|items|results|rows)\b)'
  says: access is forbidden
not-found:
  text:
    - '404:? \(?(?:page )?Not Found'
    - 'the server could not find the requested resource'
    - '(?<!/)\b(?:status|code|(?:status|response|error|http)_?code|http_?status|error|http(?:/[\d.]{1,3})?|response|returned|responded with|from registry|status from \S{1,500})[\s:="''(\[]{1,4}404\b(?![.:/-]\w| (?:ms|bytes|items|results|rows)\b)'
  says: it is not found
server-error:
  text:
    - 'Internal Server Error'
    - 'Bad Gateway'
    - 'Service (?:Temporarily )?Unavailable'
    - 'Gateway Time-?out'
    - 'an error on the server \("[^\n]{0,300}"\) has prevented'
    - '(?<!/)\b(?:status|code|(?:status|response|error|http)_?code|http_?status|error|http(?:/[\d.]{1,3})?|response|returned|responded with|from registry|status from \S{1,500})[\s:="''(\[]{1,4}5[02]\d\b(?![.:/-]\w| (?:ms|bytes|items|results|rows)\b)'
  says: the server answers with an error
no-space:
  text:
    - 'no space left on device'
    - 'disk quota exceeded'
    - 'not enough space on the disk'
    - 'ENOSPC'
  says: the disk is full
