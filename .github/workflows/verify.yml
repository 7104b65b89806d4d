name: verify

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  verify:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        java: [17, 25]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    env:
      # No single code page has all its letters, and ă has a look-alike in the Western one.
      SEED: 坑 ă?
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
          cache: maven

      # Only Linux has a software renderer to be had. Elsewhere the tests that draw are skipped.
      - name: Build and test, with real windows
        if: runner.os == 'Linux'
        run: .ci/install && PCG_REQUIRE_GRAPHICS=1 mvn -B verify -Pfull
      - name: Build and test
        if: runner.os != 'Linux'
        run: mvn -B verify

      - name: Start pcg.cmd from PowerShell
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          .\pcg.cmd item --seed $env:SEED -o powershell.json
          if ($LASTEXITCODE) { exit $LASTEXITCODE }
          .\pcg.cmd search tunnels --seeds 1..9 --where loops=2.. --where "rooms > 2"
      - name: Start pcg.cmd from cmd.exe
        if: runner.os == 'Windows'
        shell: cmd
        run: pcg.cmd item --seed "%SEED%" -o cmd.json
      - name: Start pcg from bash, and compare the seed that each launcher delivered
        shell: bash
        run: |
          rm -rf target/pcg-cli
          printf '{"generator": "item", "seed": "%s"}' "$SEED" > target/recipe.json
          ./pcg item --recipe target/recipe.json -o target/wanted.json
          ./pcg item --seed "$SEED" -o "$PWD/bash.json"
          for made in *.json; do cmp "$made" target/wanted.json; done

      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: reports-${{ matrix.os }}-${{ matrix.java }}
          path: "*/target/surefire-reports"
