# Hanpan on PostgreSQL. Beside this file, make a private .env (touch .env && chmod 600 .env) with
# HANPAN_TOKEN, HANPAN_PUBLIC_URL and a POSTGRES_PASSWORD of letters and digits. Then:
#   docker compose up -d && docker compose exec hanpan hanpan owner
name: hanpan

services:
  hanpan:
    build:
      context: ../..
      dockerfile: docs/deploy/Dockerfile
    env_file: .env
    environment:
      HANPAN_DATABASE_URL: postgres://hanpan:${POSTGRES_PASSWORD:?}@database/hanpan
    ports:
      - 127.0.0.1:8000:8000
    volumes:
      - files:/var/lib/hanpan
    depends_on:
      database:
        condition: service_healthy
    init: true
    restart: unless-stopped

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: hanpan
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, hanpan]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  database:
  files:
