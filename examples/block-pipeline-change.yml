# Blocks a pull request that changes what a pipeline produces, until the change is accepted. The base branch and the
# pull request each build their models from one snapshot. Make this job a required check.
#
# .github/rowgate.yml holds `table: '*'` and `show-values: true`, and later the `accept` line from the comment. See
# docs/pipeline-changes.md.
name: Pipeline output

on:
  pull_request:

permissions:
  contents: read
  pull-requests: write

jobs:
  compare:
    runs-on: ubuntu-latest
    services:
      postgres:
        image: postgres:18
        env:
          POSTGRES_PASSWORD: postgres
        ports: ['5432:5432']
        options: --health-cmd "pg_isready --host localhost" --health-interval 2s --health-retries 30
    env:
      SERVER: postgres://postgres:postgres@localhost:5432
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 2

      # Replace snapshot.sql with your input data, and build.sql with your pipeline.
      - name: Build the models before and after the change
        run: |
          # HEAD merges the pull request, so its first parent is the base branch.
          git worktree add --detach "$RUNNER_TEMP/base" HEAD^1
          build() {
            psql "$SERVER/postgres" --command "create database $1"
            psql "$SERVER/$1" --set ON_ERROR_STOP=1 --file pipeline/snapshot.sql --file "$2/pipeline/build.sql"
          }
          build before "$RUNNER_TEMP/base"
          build after .

      - uses: rowgate/rowgate@v1
        with:
          source: ${{ env.SERVER }}/before
          target: ${{ env.SERVER }}/after
          config-file: .github/rowgate.yml
          comment: on-drift
