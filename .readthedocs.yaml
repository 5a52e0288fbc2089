version: 2

build:
  os: ubuntu-24.04
  tools:
    python: "3.12"
    nodejs: "22"
  commands:
    - make docs OUT="$READTHEDOCS_OUTPUT/html"
