# Fenfu with PostgreSQL and Redis. docs/running.md has the steps.
x-fenfu: &fenfu
  build:
    context: .
    args:
      EXTRAS: ${EXTRAS:-}
  restart: unless-stopped
  stop_grace_period: 75s  # A process finishes the jobs that it has begun.
  environment:
    FENFU_DATABASE_URL: postgresql://fenfu:${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD in .env}@postgres/fenfu
    FENFU_REDIS_URL: redis://redis:6379/0
  volumes:
    - ./workspace:/workspace
    - models:/home/fenfu/.cache
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_healthy

services:
  serve:
    <<: *fenfu
    command: [serve, --host, 0.0.0.0]
    ports:
      - 127.0.0.1:8000:8000
    healthcheck:
      test: [CMD, python, -c, "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/readyz', timeout=5)"]
      interval: 15s
      start_period: 60s

  worker:
    <<: *fenfu
    command: [worker, --metrics-host, 0.0.0.0, --metrics-port, "9100"]
    deploy:
      replicas: 2

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: fenfu
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD in .env}
    volumes:
      - state:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, fenfu]
      interval: 3s
      retries: 20

  redis:
    image: redis:7.0
    restart: unless-stopped
    command: [redis-server, --save, ""]  # It only wakes workers: losing it loses nothing.
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 3s

volumes:
  state:
  models:
