# Loopgate as separate api and worker processes. Put the three secrets in .env first: see docs/operations.md.
name: loopgate

x-gateway: &gateway
  build: .
  # The link would lie in the container's log. Ask for one: docker compose exec api loopgate sign-in-link
  command: [loopgate, start, --no-sign-in-link]
  # Every setting in .env reaches the gateway, but for those that are fixed below.
  env_file: [{ path: .env, required: false }]
  init: true
  restart: unless-stopped
  stop_grace_period: 25s
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

x-settings: &settings
  HOST: 0.0.0.0
  PORT: 7420
  DATABASE_URL: postgresql://loopgate:${POSTGRES_PASSWORD:?Set it in .env}@postgres:5432/loopgate
  REDIS_URL: redis://:${REDIS_PASSWORD:?Set it in .env}@redis:6379
  LOOPGATE_SECRET: ${LOOPGATE_SECRET:?Set it in .env}
  LOOPGATE_FALLBACK_SECRET: ${LOOPGATE_FALLBACK_SECRET:-}
  LOOPGATE_ADMIN_KEY: ${LOOPGATE_ADMIN_KEY:-}
  LOOPGATE_METRICS_TOKEN: ${LOOPGATE_METRICS_TOKEN:-}
  LOOPGATE_PUBLIC_URL: ${LOOPGATE_PUBLIC_URL:-http://127.0.0.1:7420}
  LOOPGATE_PRIVATE_NETWORKS: ${LOOPGATE_PRIVATE_NETWORKS:-deny}

services:
  api:
    <<: *gateway
    environment: { <<: *settings, LOOPGATE_ROLE: api }
    ports: ["127.0.0.1:7420:7420"]

  worker:
    <<: *gateway
    environment: { <<: *settings, LOOPGATE_ROLE: worker }
    deploy: { replicas: 2 }

  postgres:
    image: postgres:17
    user: postgres
    restart: unless-stopped
    shm_size: 256mb
    command: [postgres, -c, shared_buffers=256MB, -c, max_wal_size=2GB, -c, random_page_cost=1.1]
    environment:
      POSTGRES_USER: loopgate
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in .env}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, because the server that the image runs while it sets up listens on a socket only.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, loopgate]
      interval: 5s
      retries: 12

  # It holds nothing that Postgres does not, so it keeps nothing on disk.
  redis:
    image: redis:7
    user: redis
    restart: unless-stopped
    command: [sh, -c, 'exec redis-server --save "" --requirepass "$$REDISCLI_AUTH"']
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?Set it in .env}
    healthcheck:
      test: [CMD-SHELL, "redis-cli ping | grep -q PONG"]
      interval: 5s
      retries: 12

volumes:
  postgres:
