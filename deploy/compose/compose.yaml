# Three storage nodes behind Caddy. docs/operate/deploy.md says how to use it.
name: fogline

x-settings: &settings
  FOGLINE_SECRET: ${FOGLINE_SECRET:?set it to a long random string, in the file .env}
  FOGLINE_LISTEN: ":8080"
  FOGLINE_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
  FOGLINE_METRICS_LISTEN: ":9100"
  FOGLINE_PUBLIC_URL: ${PUBLIC_URL:-http://localhost}

x-storage-settings: &storage-settings
  <<: *settings
  FOGLINE_NATS_LISTEN: ":4222"
  FOGLINE_CLUSTER_LISTEN: ":6222"
  FOGLINE_PEERS: node-1:6222,node-2:6222,node-3:6222
  FOGLINE_AWAIT_RESTORE: ${AWAIT_RESTORE:-false}

x-node: &node
  image: ${IMAGE:-fogline}
  # The image is built here, and a public one of the same name must not stand in for it.
  pull_policy: never
  command: [serve]
  restart: unless-stopped
  # Longer than --drain-timeout, after which a node stores what it could not hand on.
  stop_grace_period: 40s
  # While a node is stopped, its name must not be found under the machine's own domains: that host would be sent the secret.
  dns_search: .
  read_only: true
  cap_drop: [ALL]
  ulimits:
    nofile: 65536
  healthcheck:
    test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8080/readyz"]
    interval: 5s
    timeout: 2s
    start_period: 30s

services:
  node-1:
    <<: *node
    environment: {<<: *storage-settings, FOGLINE_NAME: node-1, FOGLINE_ADVERTISE: node-1}
    volumes: ["node-1:/data"]
  node-2:
    <<: *node
    environment: {<<: *storage-settings, FOGLINE_NAME: node-2, FOGLINE_ADVERTISE: node-2}
    volumes: ["node-2:/data"]
  node-3:
    <<: *node
    environment: {<<: *storage-settings, FOGLINE_NAME: node-3, FOGLINE_ADVERTISE: node-3}
    volumes: ["node-3:/data"]

  # Workers only run battles, so the proxy need not know them.
  worker:
    <<: *node
    scale: ${WORKERS:-0}
    environment:
      <<: *settings
      FOGLINE_ROLES: battle
      FOGLINE_JOIN: node-1:4222,node-2:4222,node-3:4222

  proxy:
    image: caddy:2.11
    restart: unless-stopped
    environment:
      PUBLIC_URL: ${PUBLIC_URL:-http://localhost}
      GATEWAYS: node-1:8080 node-2:8080 node-3:8080
    ports:
      - ${BIND:-127.0.0.1}:80:80
      - ${BIND:-127.0.0.1}:443:443
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

  prometheus:
    image: prom/prometheus:v3.5.0
    profiles: [metrics]
    restart: unless-stopped
    ports: ["127.0.0.1:9090:9090"]
    volumes:
      - ../prometheus:/etc/prometheus:ro
      - metrics:/prometheus

volumes:
  node-1:
  node-2:
  node-3:
  certificates:
  metrics:
