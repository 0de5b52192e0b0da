cause: workload.dependency-exhausted
title: The database{{ ' ' if name }}{{ name or '' }} has run out of connections
explanation: The server has as many connections as it allows and turns new ones away. Every replica of every client keeps a pool, and these add up.
detect:
  - text:
      - 'sorry, too many clients already'
      - 'remaining connection slots are reserved'
      - 'too many connections for (?:role|database)'
      - '(?:1040|08004|SQL\w{0,40}Exception|ER_CON_COUNT_ERROR|mysql)[^\n]{0,120}Too many connections'
      - '\[Warning\] (?:\[[\w-]+\] ){0,2}Too many connections'
      - "has (?:exceeded the|already more than) 'max_user_connections'"
      - 'max number of clients reached'
      - 'no more connections allowed \(max_client_conn\)'
      - 'connection refused because too many open connections'
      - 'ORA-00020'
    in: [log, status, command]
    extract: &server ['(?:server at "|jdbc:\w+://|host=)(?<host>[\w.-]+)']
    about: [{address: $host}, witness]
    says: the server refuses new connections
    main_job: true
    confidence: high
check:
  - kubectl -n {{ namespace }} get deployments,statefulsets,horizontalpodautoscalers
fix:
  - See who holds the connections (`pg_stat_activity`, `SHOW PROCESSLIST`, `CLIENT LIST`). Keep replicas times pool size below the server's limit, fix clients that leak, or add a pooler. Raise the limit only if the server has the memory.
references: [https://www.postgresql.org/docs/current/runtime-config-connection.html, https://dev.mysql.com/doc/refman/8.0/en/too-many-connections.html]
examples:
  - input: 'pq: remaining connection slots are reserved for non-replication superuser connections'
  - input: "pymysql.err.OperationalError: (1040, 'Too many connections')"
  - input: 'accept tcp [::]:8080: accept4: too many open files'
    expect: other
