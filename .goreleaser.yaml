# Builds the archives and Debian packages of a release. docs/contributing/releasing.md has the steps.
version: 2
project_name: fogline

before:
  hooks:
    - deploy/notices NOTICES

builds:
  - main: ./cmd/fogline
    targets: [linux_amd64, linux_arm64, darwin_amd64, darwin_arm64, windows_amd64, windows_arm64]
    env: [CGO_ENABLED=0]
    flags: [-trimpath]
    # With the v, it is the version that `go install` gives the same tag.
    ldflags: ["-s -w -X {{ .ModulePath }}/internal/cli.release=v{{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - wrap_in_directory: true
    format_overrides:
      - goos: windows
        formats: [zip]
    files: [LICENSE, NOTICES, README.md, CHANGELOG.md, docs, "games/*/README.md", deploy/systemd, deploy/nats, deploy/prometheus, deploy/grafana]

nfpms:
  - formats: [deb]
    file_name_template: "{{ .ConventionalFileName }}"
    section: games
    maintainer: The Fogline authors
    homepage: https://github.com/fogline/fogline
    license: MIT
    description: |-
      session host for real-time multiplayer battles
      Fogline runs server-authoritative battles under fog of war, alone or as a
      cluster, with its own storage, accounts and browser client.
    dependencies: [systemd | systemd-standalone-sysusers]
    contents:
      - { src: deploy/systemd/fogline.service, dst: /usr/lib/systemd/system/fogline.service, file_info: &public { mode: 0644 } }
      - { src: deploy/deb/sysusers.conf, dst: /usr/lib/sysusers.d/fogline.conf, file_info: *public }
      - { src: LICENSE, dst: /usr/share/doc/fogline/copyright, file_info: *public }
      - { src: NOTICES, dst: /usr/share/doc/fogline/NOTICES, file_info: *public }
      # It may hold the cluster secret. systemd reads it as root.
      - { src: deploy/systemd/fogline.env, dst: /etc/fogline/fogline.env, type: config|noreplace, file_info: { mode: 0600 } }
    scripts:
      postinstall: deploy/deb/postinst
      preremove: deploy/deb/prerm
      postremove: deploy/deb/postrm

checksum:
  name_template: checksums.txt

release:
  draft: true
