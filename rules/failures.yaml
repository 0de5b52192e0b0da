# How an operation failed. The first entry that matches wins, so inner and specific failures stand first.
proxy:
  text: ['proxyconnect tcp', 'Proxy Authentication Required']
  says: the HTTP proxy fails
dns-timeout:
  text: 'lookup (?<host>[\w.-]+)(?: on (?<resolver>\S+?))?: (?:(?:read|write|dial) (?:udp|tcp) \S+ )?(?:(?:read|write|connect): )?(?:i/o timeout|connection refused|network is unreachable|no route to host|server misbehaving|Try again|Temporary failure)'
  says: the DNS server does not answer
no-such-host:
  text: ['lookup (?<host>[\w.-]+)(?: on (?<resolver>\S+?))?: no such host', 'no such host', 'Name or service not known']
  says: the name does not resolve
cert-expired:
  text: 'certificate has expired'
  says: the certificate has expired
cert-name:
  text: ['certificate is valid for ', 'certificate is not valid for any names']
  says: the certificate does not cover the name
cert-untrusted:
  text: 'certificate signed by unknown authority'
  says: the certificate is not trusted
no-endpoints:
  text: 'no endpoints available for service'
  says: the Service has no ready endpoints
refused:
  text: ['connection refused', 'ECONNREFUSED']
  says: connections are refused
no-route:
  text: ['no route to host', 'network is unreachable']
  says: there is no route
timeout:
  text: ['i/o timeout', 'context deadline exceeded', 'Client\.Timeout exceeded', 'connection timed out']
  says: connections time out
reset:
  text: ['connection reset by peer', ': (?:unexpected )?EOF\b']
  says: connections are dropped
rate-limited:
  text: ['too ?many ?requests']
  says: the rate limit was reached
unauthorized:
  text: ['401 Unauthorized', 'authentication required']
  says: the credentials are rejected
forbidden:
  text: ['403 Forbidden']
  says: access is forbidden
not-found:
  text: ['404 Not Found']
  says: it is not found
server-error:
  text: ['500 Internal Server Error', '502 Bad Gateway', '503 Service Unavailable', '504 Gateway Time-?out']
  says: the server answers with an error
