# Publishes the phone site. In the repository's settings, set Pages to "GitHub Actions".
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    env:
      CHALK_SITE: build/site # the browser tests open this very folder
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: python3 scripts/start.py site "$CHALK_SITE"
      - run: bash .ci/run
      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ env.CHALK_SITE }}

  publish:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
