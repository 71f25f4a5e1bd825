# One server on SQLite: docker compose -f docker/compose.yaml up
name: arithmus
services:
  arithmus:
    build: { context: .., dockerfile: docker/Dockerfile }
    environment:
      ARITHMUS_PUBLIC_URL: ${ARITHMUS_PUBLIC_URL:-http://localhost:8080}
      # A proxy on this host reaches the container from the network's gateway.
      ARITHMUS_TRUSTED_PROXIES: 172.30.251.0/24
    ports: ["127.0.0.1:8080:8080"]
    volumes: ["data:/data"]
    stop_grace_period: 15s
    restart: unless-stopped
volumes:
  data:
networks:
  default:
    ipam: { config: [subnet: 172.30.251.0/24] }
