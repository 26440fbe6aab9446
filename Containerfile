# An image that holds only the static binary:  podman build -t mgsift:0.1.0 .
ARG BUILDER=rust:1
FROM ${BUILDER} AS build
WORKDIR /source
COPY . .
RUN scripts/build-static.sh /image/usr/bin && mkdir -m 1777 /image/tmp

FROM scratch
COPY --from=build /image /
COPY LICENSE /licenses/
# A number, so that runAsNonRoot can check it. OpenShift puts its own in place, and any will do.
USER 65532
ENTRYPOINT ["/usr/bin/mgsift"]
