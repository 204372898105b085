# Restores a dump into an empty server, and checks the whole result against the original: every table and view, with
# its rows, indexes, constraints, defaults, triggers and sequences. Every differing key is kept as an artifact.
name: Verify rebuild

on:
  workflow_dispatch:

permissions: {}

jobs:
  verify:
    runs-on: ubuntu-latest
    services:
      postgres:
        image: postgres:18
        env:
          POSTGRES_PASSWORD: postgres
        ports: ['5432:5432']
        options: --health-cmd "pg_isready --host localhost" --health-interval 2s --health-retries 30
    env:
      REBUILT_URL: postgres://postgres:postgres@localhost:5432/postgres
    steps:
      # Put your own rebuild here. The image's pg_dump is as new as its server, unlike the runner's.
      - name: Rebuild
        shell: bash
        env:
          SOURCE_URL: ${{ secrets.SOURCE_URL }}
        run: |
          docker run --rm --network host postgres:18 pg_dump --no-owner --no-privileges "$SOURCE_URL" |
            psql --quiet --set ON_ERROR_STOP=on "$REBUILT_URL"

      - id: rowgate
        uses: rowgate/rowgate@v1
        with:
          source: ${{ secrets.SOURCE_URL }}
          target: ${{ env.REBUILT_URL }}
          table: '*.*'
          check: all
          report: rowgate-report.json
          keys-file: rowgate-keys.jsonl

      - if: failure() && steps.rowgate.outputs.result == 'drift'
        uses: actions/upload-artifact@v6
        with:
          name: differing-keys
          path: |
            rowgate-report.json
            rowgate-keys.jsonl
