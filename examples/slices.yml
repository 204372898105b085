# Spreads one large table over eight jobs. A key's slice depends on the key alone, so jobs that start at different
# times leave no gap.
name: Compare in slices

on:
  workflow_dispatch:

permissions: {}

jobs:
  compare:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      # Each job opens up to four connections to each server.
      max-parallel: 4
      matrix:
        slice: [1, 2, 3, 4, 5, 6, 7, 8]
    steps:
      - uses: rowgate/rowgate@v1
        with:
          source: ${{ secrets.SOURCE_URL }}
          target: ${{ secrets.TARGET_URL }}
          table: events
          slice: ${{ matrix.slice }}/${{ strategy.job-total }}
          timeout: 2h
