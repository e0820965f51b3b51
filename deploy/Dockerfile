# From the repository's root: docker build -f deploy/Dockerfile -t fogline .
FROM --platform=$BUILDPLATFORM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG TARGETOS TARGETARCH
# Logs record the version, so two builds must not share one. Left empty, Go takes it from git.
ARG VERSION
RUN CGO_ENABLED=0 GOOS=$TARGETOS GOARCH=$TARGETARCH go build -trimpath \
    -ldflags "-X github.com/fogline/fogline/internal/cli.release=$VERSION" -o /out/fogline ./cmd/fogline

# Alpine brings wget for health checks, and tar and a shell for copying backups out.
FROM alpine:3.22
RUN adduser -D -H -u 10001 fogline && install -d -o fogline -g fogline -m 700 /data
COPY --from=build /out/fogline /usr/local/bin/fogline
USER 10001:10001
WORKDIR /data
ENV FOGLINE_DATA=/data FOGLINE_LISTEN=:8080 FOGLINE_LOG_FORMAT=json
EXPOSE 8080
# No shell stands between, so the node itself gets SIGTERM, and drains.
ENTRYPOINT ["fogline"]
CMD ["serve"]
