# Builds the packages for a tag such as v1.2.0. docs/packages.md says which secrets it needs.
name: Packages

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: bash .ci/run

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: apk, runner: ubuntu-latest }
          - { target: linux, runner: ubuntu-22.04 } # it runs on no system older than its builder
          - { target: windows, runner: windows-latest }
          - { target: macos, runner: macos-latest }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    env:
      TARGET: ${{ matrix.target }}
      PYTHONUTF8: "1"
      FLET_CLI_NO_RICH_OUTPUT: "1"
    steps:
      - name: Unpack the signing key
        if: matrix.target == 'apk'
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE }}
          PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
        run: |
          if [ -z "$KEYSTORE" ] || [ -z "$PASSWORD" ]; then
            echo "::error::Set the secrets ANDROID_KEYSTORE and ANDROID_KEYSTORE_PASSWORD. With a passing key, an update would cost each phone its scores."
            exit 1
          fi
          base64 --decode <<< "$KEYSTORE" > "$RUNNER_TEMP/chalk.jks"
          echo "FLET_ANDROID_SIGNING_KEY_STORE=$RUNNER_TEMP/chalk.jks" >> "$GITHUB_ENV"
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - run: python -m pip install flet-cli==1.0.5
      - name: Install Linux's libraries
        if: matrix.target == 'linux'
        run: |
          sudo apt-get update
          flet --version --json | jq -r '.linux_dependencies[]' | xargs sudo apt-get install -y --no-install-recommends
      - name: Build
        env:
          FLET_ANDROID_SIGNING_KEY_ALIAS: chalk
          FLET_ANDROID_SIGNING_KEY_STORE_PASSWORD: ${{ matrix.target == 'apk' && secrets.ANDROID_KEYSTORE_PASSWORD || '' }}
        # Android installs an update only if its number is higher, which the version's is.
        run: |
          IFS=. read -r major minor patch <<< "${GITHUB_REF_NAME#v}"
          flet build "$TARGET" --yes --python-version 3.14 --output build/chalk \
            --build-version "${GITHUB_REF_NAME#v}" \
            --build-number "$((10#$major * 1000000 + 10#$minor * 1000 + 10#$patch))"
      - name: Pack # an artifact would lose the files' modes and links
        working-directory: build
        run: |
          mkdir packed
          case "$TARGET" in
            apk) cp chalk/*.apk "packed/chalk-$GITHUB_REF_NAME.apk" ;;
            windows) 7z a "packed/chalk-$GITHUB_REF_NAME-windows.zip" chalk ;;
            *) tar -czf "packed/chalk-$GITHUB_REF_NAME-$TARGET.tar.gz" chalk ;;
          esac
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: build/packed
          if-no-files-found: error

  release:
    needs: [test, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: packed
          merge-multiple: true
      - name: Attach them # to a draft, so that somebody opens each before it is published
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes "See CHANGELOG.md."
          gh release upload "$GITHUB_REF_NAME" packed/* --clobber
