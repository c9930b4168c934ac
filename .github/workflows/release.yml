name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: "20.19"
          cache: npm
      - name: Check that the tag is the package's version
        run: test "$GITHUB_REF_NAME" = "v$(jq -r .version package.json)"
      - run: .ci/run
      # Packing comes first because it builds again without the addresses, in npm 10 even with --ignore-scripts.
      - run: npm pack --pack-destination dist
      - name: Build with this repository's addresses
        run: |
          npm run build -- --repository "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
          jq --exit-status '.manifest and .download' dist/flatline/system.json
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --generate-notes dist/flatline.zip dist/flatline/system.json dist/*.tgz
