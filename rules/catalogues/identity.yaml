program: Keycloak, OAuth2 Proxy and OpenID Connect clients
checked: Keycloak 26.2, OAuth2 Proxy 7.15 and go-oidc 3
signals:
  setting-missing:
    - text: 'Key material not provided to setup HTTPS'
      like: 'ERROR: Key material not provided to setup HTTPS'
      setting: KC_HTTP_ENABLED
    - text: '(?:hostname is not configured; either configure hostname|Strict hostname resolution configured but no hostname setting provided)'
      like: 'ERROR: hostname is not configured; either configure hostname'
      setting: KC_HOSTNAME
    - text: 'missing setting: %{setting}'
      like: 'invalid configuration: missing setting: cookie-secret'
  setting-rejected:
    - text: 'The following build time options have values that differ from what is persisted'
      like: 'ERROR: The following build time options have values that differ from what is persisted'
      setting: --optimized
    - text: "The '--optimized' flag was used for first ever server start"
      like: "ERROR: The '--optimized' flag was used for first ever server start"
    - text: 'Provided hostname is neither a plain hostname (?:nor|or) a valid URL'
      like: 'ERROR: Provided hostname is neither a plain hostname nor a valid URL'
      setting: KC_HOSTNAME
    - text: '%{setting} must be 16, 24, or 32 bytes'
      like: 'invalid configuration: cookie_secret must be 16, 24, or 32 bytes'
    - text: 'oidc: (?:issuer did not match the issuer returned by provider|id token issued by a different provider|issuer URL provided to client|expected audience)'
      like: 'FATAL oidc: issuer did not match the issuer returned by provider'
      setting: issuer
  origin-rejected:
    - text: 'error="?invalid_redirect_uri'
      like: 'WARN [org.keycloak.events] type="LOGIN_ERROR", error="invalid_redirect_uri"'
      setting: redirect_uri
  login-rejected:
    - text: '(?:invalid_client|unauthorized_client)\\?"'
      like: 'ERROR oauth2: "invalid_client" "Invalid client credentials"'
    - text: 'error="?(?:invalid_client_credentials|client_not_found)'
      like: 'WARN [org.keycloak.events] type="CLIENT_LOGIN_ERROR", error="invalid_client_credentials"'
    - text: 'LDAP: error code 49'
      like: 'AuthenticationException: [LDAP: error code 49 - Invalid Credentials]'
    - text: 'LDAP Result Code 49 '
      like: 'ERROR LDAP Result Code 49 "Invalid Credentials"'
    - text: '\b535(?:[ -]|, (?:b'')?| - )5\.7\.\d{1,3} '
      like: 'SMTPAuthenticationError: 535 5.7.8 Authentication credentials invalid'
  schema-differs:
    - text: 'Database not (?:up-to-date|initialized), please (?:migrate|initialize) database with'
      like: 'ERROR: Database not up-to-date, please migrate database with'
    - text: 'Incorrect state of migration\. You are trying to run server version'
      like: "ERROR: Incorrect state of migration. You are trying to run server version '25.0.0' against a DB which was migrated to '26.0.0'"
