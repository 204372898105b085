# Publishing the release v1.2.3 moves the tag v1 to it, which is what workflows refer to, unless v1 is further on.
name: Release

on:
  release:
    types: [released]

permissions:
  contents: write

jobs:
  move-major-tag:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    env:
      TAG: ${{ github.event.release.tag_name }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - name: Check that the tag is the package's version
        run: test "$TAG" = "v$(jq --raw-output .version package.json)"
      - run: npm ci --ignore-scripts
      - run: .ci/check-generated
      - name: Move the major tag
        run: .github/move-major-tag "$TAG"
