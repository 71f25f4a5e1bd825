# Two replicas on MySQL behind nginx: MYSQL_PASSWORD=... docker compose -f docker/compose.mysql.yaml up
name: arithmus-mysql
x-replica: &replica
  build: { context: .., dockerfile: docker/Dockerfile }
  environment:
    ARITHMUS_DATABASE_URL: mysql://arithmus:${MYSQL_PASSWORD:?choose a password of letters and digits}@mysql/arithmus
    ARITHMUS_PUBLIC_URL: ${ARITHMUS_PUBLIC_URL:-http://localhost:8080}
    ARITHMUS_TRUSTED_PROXIES: 172.30.250.0/24
  depends_on:
    mysql: { condition: service_healthy }
  stop_grace_period: 15s
  restart: unless-stopped
services:
  first: *replica
  second: *replica
  mysql:
    image: mysql:8.4
    # By default the binary log holds each game's whole row twice for every answer, for 30 days.
    command:
      - --binlog-row-image=minimal
      - --binlog-transaction-compression=ON
      - --binlog-expire-logs-seconds=259200
    environment:
      MYSQL_DATABASE: arithmus
      MYSQL_USER: arithmus
      MYSQL_PASSWORD: ${MYSQL_PASSWORD:?}
      MYSQL_RANDOM_ROOT_PASSWORD: "yes"
    healthcheck:
      test: ["CMD", "mysqladmin", "ping", "--host=127.0.0.1"]
      interval: 5s
      retries: 30
    volumes: ["mysql:/var/lib/mysql"]
    restart: unless-stopped
  nginx:
    image: nginx:stable-alpine
    ports: ["127.0.0.1:8080:8080"]
    volumes: ["./nginx.conf:/etc/nginx/nginx.conf:ro"]
    ulimits: { nofile: 32768 }
    depends_on: [first, second]
    restart: unless-stopped
volumes:
  mysql:
networks:
  # It is fixed so that only nginx, and a proxy on this host, are trusted with clients' addresses.
  default:
    ipam: { config: [subnet: 172.30.250.0/24] }
