# Attaches the wheel and the three workshops to the release of a tag. Linux builds them all.
name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: write
jobs:
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: pip install uv
      - run: uv run tools/release.py
      - run: gh release create "$GITHUB_REF_NAME" dist/*.whl dist/*.zip --notes-file CHANGELOG.md
        env:
          GH_TOKEN: ${{ github.token }}
