# Tests, then publishes dist/ to GitHub Pages. In the repository's settings, set Pages' source to GitHub Actions.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      # The build uses unstable options, which the runner's latest Rust may have changed.
      - run: rustup default 1.95.0
      - name: Digest the sources of the wasm modules
        id: sources
        run: |
          digest=$(node scripts/wasm.js --digest)
          echo "digest=$digest" >> "$GITHUB_OUTPUT"
      - uses: actions/cache@v6
        with:
          path: ~/.cache/outflank
          key: outflank-${{ runner.os }}-${{ steps.sources.outputs.digest }}
      # This builds dist/ first, so what is published is what was tested.
      - run: npm test
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
