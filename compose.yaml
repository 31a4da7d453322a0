# An installation for hosted businesses. docs/operations.md says what to put in .env first.
x-atiende: &atiende
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  env_file: .env
  environment:
    DATABASE_URL: postgresql://atiende@postgres/atiende
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    # Only the proxy in front can reach the port, so the address that it forwards is believed.
    FORWARDED_ALLOW_IPS: "*"
    REDIS_URL: redis://redis:6379/0
    ENCRYPTION_KEY: ${ENCRYPTION_KEY:?Set ENCRYPTION_KEY in .env}
  depends_on:
    postgres: {condition: service_healthy}
    redis: {condition: service_started}

services:
  web:
    <<: *atiende
    ports: ["127.0.0.1:8000:8000"]

  worker:
    <<: *atiende
    command: ["worker", "--host", "0.0.0.0", "--port", "8000"]
    deploy: {replicas: 2}

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: atiende
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "atiende"]
      interval: 2s
      retries: 30
    volumes: ["data:/var/lib/postgresql/data"]

  redis:
    image: redis:7
    restart: unless-stopped
    command: ["redis-server", "--save", ""]

volumes:
  data:
