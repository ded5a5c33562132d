services:
  wordbot:
    build: .
    env_file: .env
    restart: unless-stopped
    # Docker restarts whatever the status, so a fault that no restart can cure must not end the bot.
    command: run --on-fatal idle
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

volumes:
  data:
