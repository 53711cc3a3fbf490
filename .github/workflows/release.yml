# Attaches the wheel and the four workshops to the release of a tag, and publishes the one for the
# web on GitHub Pages. Linux builds them all.
name: Release
on:
  push:
    tags: ["v*"]
permissions: {}
jobs:
  release:
    permissions:
      contents: write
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
      - run: unzip -q dist/lanterne-*-web.zip -d site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
  publish:
    needs: release
    permissions:
      pages: write
      id-token: write
    runs-on: ubuntu-latest
    timeout-minutes: 10
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
