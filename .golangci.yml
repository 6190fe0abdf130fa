version: "2"
run:
  allow-parallel-runners: true
linters:
  default: standard
  enable:
    - errorlint
    - gocritic
    - nilerr
    - revive
    - testifylint
    - unconvert
    - usetesting
    - wastedassign
  settings:
    errcheck:
      # An error may be dropped only where a comment says why, as `_ = f()`.
      check-type-assertions: true
    testifylint:
      disable:
        # The machine is exact, so tests compare floats exactly on purpose.
        - float-compare
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
