# The image has the program alone. scripts/release puts its own build in place of the stage `build`.
FROM node:22-bookworm AS node

FROM rust:1-bookworm AS build
COPY --from=node /usr/local /usr/local
WORKDIR /source
COPY . .
RUN scripts/lib/image-files.sh /files

FROM scratch
COPY --from=build /files/root /
COPY --from=build --chown=65532:65532 /files/data /data
USER 65532:65532
# Unless TICTACTOE_DATABASE says otherwise, rooms go to /data/tictactoe/rooms.sqlite.
ENV LEPTOS_SITE_ADDR=0.0.0.0:3000 XDG_DATA_HOME=/data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=10s CMD ["/usr/bin/tictactoe", "health"]
ENTRYPOINT ["/usr/bin/tictactoe"]
