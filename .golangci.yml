version: "2"

linters:
  default: standard
  enable:
    - bodyclose # an open response body holds its connection
    - durationcheck # a duration times a duration
    - errorlint # == and type assertions miss wrapped errors
    - gocheckcompilerdirectives # a mistyped go:embed or go:generate is silent
    - lll
    - misspell
    - nilnesserr # returning the error that was already found to be nil
    - nolintlint
    - unconvert
    - usetesting
  settings:
    errcheck:
      exclude-functions:
        # Closing a client loses nothing that its caller could save.
        - (*github.com/fogline/fogline/client.Client).Close
    lll:
      line-length: 120
      tab-width: 4
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    paths:
      - node_modules
    rules:
      # A struct tag cannot be split over lines.
      - linters: [lll]
        source: '`\w+:".*"`$'

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

run:
  build-tags: [long]
  # Several checkouts may be linted at once on one machine.
  allow-parallel-runners: true
