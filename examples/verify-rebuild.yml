# Verifies rebuilt tables before they replace the live ones: here each `name` against `name_v2` in the same database.
# Every differing key is kept as an artifact.
name: Verify rebuild

on:
  workflow_dispatch:
    inputs:
      tables:
        description: The live tables whose _v2 copies are ready
        default: orders, order_items
        required: true

permissions: {}

jobs:
  verify:
    runs-on: ubuntu-latest
    steps:
      - id: rowgate
        uses: rowgate/rowgate@v1
        with:
          source: ${{ secrets.DATABASE_URL }}
          target: ${{ secrets.DATABASE_URL }}
          table: ${{ inputs.tables }}
          target-table: '{table}_v2'
          check: all
          timeout: 1h
          report: rowgate-report.json
          keys-file: rowgate-keys.jsonl

      - if: failure() && steps.rowgate.outputs.result == 'drift'
        uses: actions/upload-artifact@v6
        with:
          name: differing-keys
          path: |
            rowgate-report.json
            rowgate-keys.jsonl
