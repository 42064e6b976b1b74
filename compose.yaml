# Two replicas on PostgreSQL behind nginx:
#   POSTGRES_PASSWORD=... docker compose up --build
name: warcouncil

x-replica: &replica
  build: .
  restart: unless-stopped
  environment:
    DATABASE_URL: postgres://warcouncil@postgres/warcouncil
    # Given apart from the URL, so that any character can be in it.
    PGPASSWORD: ${POSTGRES_PASSWORD:?Choose a password for the database}
    # nginx is one proxy. Count any that you put in front of it too.
    TRUST_PROXY: ${TRUST_PROXY:-1}
    API_KEYS: ${API_KEYS:-}
    RATE_LIMIT: ${RATE_LIMIT:-}
    CORS_ORIGINS: ${CORS_ORIGINS:-}
    PUBLIC_URL: ${PUBLIC_URL:-}
    WEBHOOKS: ${WEBHOOKS:-}
    WEBHOOK_ALLOW: ${WEBHOOK_ALLOW:-}
    KEEP_DAYS: ${KEEP_DAYS:-}
    LOG_LEVEL: ${LOG_LEVEL:-}
  depends_on:
    postgres:
      condition: service_healthy

services:
  replica-1: *replica
  replica-2: *replica

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: warcouncil
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Choose a password for the database}
    volumes:
      - battles:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=warcouncil]
      interval: 2s
      retries: 30

  proxy:
    image: nginx:1.28
    restart: unless-stopped
    ports:
      - ${PORT:-3000}:80
    volumes:
      - ./deploy/nginx.conf:/etc/nginx/conf.d/default.conf:ro
    depends_on:
      # nginx looks the replicas up once, so it restarts when they are replaced.
      replica-1: { condition: service_healthy, restart: true }
      replica-2: { condition: service_healthy, restart: true }

volumes:
  battles:
