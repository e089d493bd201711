# On a tag such as v0.3.0: tests, then makes a release with the packed package and the built site.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      - name: Check that the tag is the package's version
        run: |
          version=v$(jq --raw-output .version package.json)
          if [ "$GITHUB_REF_NAME" != "$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but package.json says $version."
            exit 1
          fi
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
      - run: npm test
      - name: Pack the package and the site
        run: |
          mkdir release
          npm pack --pack-destination release
          cd dist
          zip --quiet --recurse-paths "../release/outflank-site-${GITHUB_REF_NAME#v}.zip" .
      - uses: actions/upload-artifact@v7
        with:
          name: release
          path: release

  # A job of its own, so that the build and its dependencies never hold a token that can write.
  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: release
      - run: gh release create "$GITHUB_REF_NAME" ./* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
