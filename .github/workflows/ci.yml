name: CI

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - run: npm run lint
      - run: npm run typecheck
      - run: .ci/check-generated
      - run: npm run demo

  test:
    name: test (${{ matrix.postgres }}, ${{ matrix.mysql }}, Node ${{ matrix.node }})
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        include:
          - { node: 20, postgres: 'postgres:14', mysql: 'mysql:8.0' }
          - { node: 24, postgres: 'postgres:18', mysql: 'mysql:9.6' }
          - { node: 24, postgres: 'postgres:18', mysql: 'mariadb:10.11' }

    services:
      postgres:
        image: ${{ matrix.postgres }}
        env:
          POSTGRES_PASSWORD: throwaway-password
        ports: ['5432:5432']
      mysql:
        image: ${{ matrix.mysql }}
        env:
          MYSQL_ROOT_PASSWORD: throwaway-password
        ports: ['3306:3306']
        options: >-
          --health-cmd "mysqladmin ping --host 127.0.0.1" --health-interval 2s --health-retries 60
      clickhouse:
        image: clickhouse/clickhouse-server:26.8
        env:
          CLICKHOUSE_SKIP_USER_SETUP: 1
        ports: ['8123:8123']

    env:
      POSTGRES_URL: postgres://postgres:throwaway-password@127.0.0.1:5432
      MYSQL_URL: mysql://root:throwaway-password@127.0.0.1:3306
      CLICKHOUSE_URL: http://127.0.0.1:8123

    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: npm ci

      - name: Seed the self-test's databases
        run: |
          npx tsx .ci/self-test/seed.ts postgres "$POSTGRES_URL"
          npx tsx .ci/self-test/seed.ts mysql "$MYSQL_URL"
          npx tsx .ci/self-test/seed.ts clickhouse "$CLICKHOUSE_URL"
      - name: Run the action on PostgreSQL
        uses: ./.ci/self-test
        with:
          server: ${{ env.POSTGRES_URL }}
      - name: Run the action on MySQL
        uses: ./.ci/self-test
        with:
          server: ${{ env.MYSQL_URL }}
      - name: Run the action on ClickHouse
        uses: ./.ci/self-test
        with:
          server: ${{ env.CLICKHOUSE_URL }}

      # Tests of TLS, poolers and standbys start servers of their own.
      - uses: mamba-org/setup-micromamba@v2
      - name: Create the ClickHouse users that the suite expects
        run: |
          run() { curl --silent --show-error --fail-with-body "$CLICKHOUSE_URL" --data-binary "$1"; }
          run "create user tester identified by 'throwaway-password'"
          run "create user readonly identified by 'throwaway-password' settings readonly = 1"
          run 'grant current grants on *.* to tester, readonly'
      - run: npm test

  # The suite above runs on the newest LTS release.
  older-clickhouse:
    name: ClickHouse ${{ matrix.version }}
    runs-on: ubuntu-latest
    timeout-minutes: 10
    strategy:
      fail-fast: false
      matrix:
        version: ['24.8', '25.3', '25.8', '26.3']

    services:
      clickhouse:
        image: clickhouse/clickhouse-server:${{ matrix.version }}
        env:
          CLICKHOUSE_SKIP_USER_SETUP: 1
        ports: ['8123:8123']
        options: >-
          --health-cmd "wget --quiet --spider http://127.0.0.1:8123/ping" --health-interval 2s --health-retries 60

    env:
      CLICKHOUSE_URL: http://127.0.0.1:8123

    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      - uses: mamba-org/setup-micromamba@v2
      - run: npm ci
      - run: npx tsx .ci/self-test/seed.ts clickhouse "$CLICKHOUSE_URL"
      - uses: ./.ci/self-test
        with:
          server: ${{ env.CLICKHOUSE_URL }}
      - run: npm test -- __tests__/contract/keys.test.ts __tests__/contract/slices.test.ts --testNamePattern clickhouse
