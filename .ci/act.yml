# Run by act.ts, which starts the server: service containers would need Docker.
name: Self-test under act
on: pull_request

jobs:
  self-test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: node --version | grep '^v24\.'
      - uses: ./.ci/self-test
        with:
          server: ${{ vars.SERVER_URL }}
