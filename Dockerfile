FROM rust:1.95.0-slim-bookworm AS build
WORKDIR /app
COPY . .
RUN cargo build --release --locked

FROM debian:bookworm-slim
# To check a Redis's certificate by.
COPY --from=build /etc/ssl/certs /etc/ssl/certs
# Where the Procfile looks, as Dokku puts that before CMD.
COPY --from=build /app/target/release/space-stratego /app/target/release/
COPY --from=build /app/Procfile /app/
COPY --from=build /app/deploy/heroku.sh /app/deploy/
WORKDIR /app
RUN install -d -o nobody data
ENV DATA_DIR=/app/data
USER nobody
CMD ["/app/target/release/space-stratego"]
