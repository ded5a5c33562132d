services:
  wordbot:
    build: .
    env_file: .env
    restart: unless-stopped
    # Docker restarts whatever the status, so a fault that no restart can cure must not end the bot.
    command: run --on-fatal idle
    depends_on:
      postgres:
        condition: service_healthy
        required: false
    volumes:
      - data:/data
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    # For /health and /metrics, on the host's loopback only:
    # environment:
    #   WORDBOT_METRICS_HOST: 0.0.0.0
    #   WORDBOT_METRICS_PORT: 9464
    # ports:
    #   - 127.0.0.1:9464:9464

  # Only with `--profile postgres`. docs/hosts/postgresql.md has the lines for .env.
  postgres:
    profiles:
      - postgres
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: wordbot
      POSTGRES_PASSWORD: ${PGPASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host=127.0.0.1 --username=wordbot
      interval: 5s
      start_period: 1m

volumes:
  data:
  postgres:
