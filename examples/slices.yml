# Spreads one large table over eight jobs, and adds their reports up to one verdict. A key's slice depends on the key
# alone, so jobs that start at different times leave no gap.
name: Compare in slices

on:
  workflow_dispatch:

permissions: {}

jobs:
  slice:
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
          slice: ${{ matrix.slice }}/8
          timeout: 2h
          report: slice-${{ matrix.slice }}.json
          # The last job gives the verdict.
          warn-only: true

      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v6
        with:
          name: slice-${{ matrix.slice }}
          path: slice-${{ matrix.slice }}.json
          overwrite: true

  verdict:
    needs: slice
    # A skipped job counts as passed, so this one also runs after a failed slice, and then fails.
    if: always()
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: slice-*
          merge-multiple: true

      - uses: rowgate/rowgate@v1
        with:
          merge-reports: slice-*.json
          # To let a known change pass, paste the line that this job's summary ends with:
          # accept: events@3f9a1c2e7b5d4a60
