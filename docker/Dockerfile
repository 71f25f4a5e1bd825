# Build from the repository's root: docker build -f docker/Dockerfile -t arithmus .
FROM rust:1.95-trixie AS build
WORKDIR /build
COPY Cargo.toml Cargo.lock ./
COPY .cargo .cargo
COPY benches benches
COPY migrations migrations
COPY openapi/examples.json openapi/
COPY src src
RUN cargo build --release --locked && strip target/release/arithmus && mkdir data

FROM gcr.io/distroless/cc-debian13:nonroot
COPY --from=build /build/target/release/arithmus /usr/local/bin/arithmus
COPY --from=build --chown=65532:65532 /build/data /data
ENV ARITHMUS_LISTEN=0.0.0.0:8080 ARITHMUS_DATABASE_URL=sqlite:///data/arithmus.db
USER 65532:65532
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=6s CMD ["/usr/local/bin/arithmus", "health"]
ENTRYPOINT ["/usr/local/bin/arithmus"]
