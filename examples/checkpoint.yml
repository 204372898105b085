# A comparison that may outlast one job. When it stops, "Re-run jobs" goes on from there.
# The checkpoint holds differing keys, and a pull request from a fork can read the default branch's caches.
name: Compare with a checkpoint

on:
  workflow_dispatch:

permissions: {}

jobs:
  compare:
    runs-on: ubuntu-latest
    steps:
      # Only attempts of this run share a checkpoint, so a new run reads everything.
      - uses: actions/cache/restore@v5
        with:
          path: .rowgate
          key: rowgate-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: rowgate-${{ github.run_id }}-

      # A finished comparison removes its checkpoint. This file lets the folder be saved even then, so that the next
      # attempt does not restore an older one.
      - run: mkdir -p .rowgate && touch .rowgate/keep

      - uses: rowgate/rowgate@v1
        with:
          source: ${{ secrets.SOURCE_URL }}
          target: ${{ secrets.TARGET_URL }}
          table: events
          checkpoint: .rowgate/checkpoint
          # Short of the job's six hours, which leaves time to save the cache.
          timeout: 5h

      - if: always()
        uses: actions/cache/save@v5
        with:
          path: .rowgate
          key: rowgate-${{ github.run_id }}-${{ github.run_attempt }}
