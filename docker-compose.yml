# Set POSTGRES_PASSWORD in .env, then: docker compose up --build --scale worker=2
# Sign in with the key that this prints: docker compose exec api cat /data/operator.key
name: verdict

x-verdict: &verdict
  build: .
  init: true
  restart: unless-stopped
  env_file:
    - path: .env
      required: false
  environment:
    VERDICT_DATA_DIR: /data
    VERDICT_DATABASE_URL: postgresql://verdict@postgres/verdict
    # Apart from the URL, so that a password may hold any character.
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    REDIS_URL: redis://redis
  volumes:
    - data:/data
    - models:/cache
  networks: [outside, inside]
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_healthy
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  # A worker takes up to 20 s to finish its model calls.
  stop_grace_period: 30s

services:
  api:
    <<: *verdict
    command: [serve, --host, 0.0.0.0, --no-worker, --no-link]
    ports:
      - ${VERDICT_PUBLISH:-127.0.0.1:8000}:8000

  worker:
    <<: *verdict
    command: [worker]
    healthcheck:
      disable: true

  redis:
    image: redis:7-alpine
    # SQL holds the truth, so Redis need not remember anything.
    command: [redis-server, --save, ""]
    restart: unless-stopped
    networks: [inside]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: verdict
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - database:/var/lib/postgresql/data
    networks: [inside]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, verdict]
      interval: 5s

networks:
  outside:
  inside:
    internal: true

volumes:
  data:
  models:
  database:
