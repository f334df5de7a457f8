# Publishes the phone-only app. In the repository's settings, set Pages to "GitHub Actions".
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - run: python scripts/start.py site build/site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/site
      - id: deploy
        uses: actions/deploy-pages@v5
