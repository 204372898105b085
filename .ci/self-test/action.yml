name: Self-test
description: Runs this repository's action on the databases that seed.ts makes, on GitHub and under act alike

inputs:
  server:
    description: The URL of the seeded server, without a database
    required: true

runs:
  using: composite
  steps:
    - name: Compare with a faithful copy
      id: copy
      uses: ./
      with:
        source: ${{ inputs.server }}/self_test_source
        target: ${{ inputs.server }}/self_test_copy
        table: orders

    - name: Compare with a drifted copy, which is meant to fail
      id: drifted
      uses: ./
      continue-on-error: true
      with:
        source: ${{ inputs.server }}/self_test_source
        target: ${{ inputs.server }}/self_test_drifted
        table: orders

    - name: Check the outcomes and outputs
      shell: bash
      env:
        COPY: ${{ steps.copy.outcome }} ${{ steps.copy.outputs.result }} ${{ steps.copy.outputs.source-rows }}
        DRIFTED: ${{ steps.drifted.outcome }} ${{ steps.drifted.outputs.result }} ${{ steps.drifted.outputs.target-rows }}
        COUNTS: ${{ steps.drifted.outputs.missing }} ${{ steps.drifted.outputs.extra }} ${{ steps.drifted.outputs.changed }}
        REPORT: ${{ steps.drifted.outputs.report }}
      run: |
        set -x
        test "$COPY" = 'success match 4'
        test "$DRIFTED" = 'failure drift 5'
        test "$COUNTS" = '2 3 1'
        test -s "$REPORT"
