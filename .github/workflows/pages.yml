name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  deploy:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - run: bash .ci/run
      - run: make site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _site
          include-hidden-files: true # Or .nojekyll is dropped.
      - id: deployment
        uses: actions/deploy-pages@v5
