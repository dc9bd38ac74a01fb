# Publishes a release for a tag such as v1.0.0, which must be the version in Cargo.toml.
#
# The image is also pushed if the repository has the variable IMAGE_REGISTRY, as HOST/OWNER. To log in
# there it uses the secrets REGISTRY_USER and REGISTRY_PASSWORD, or else the workflow's own token.
name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: write
  packages: write

jobs:
  release:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    env:
      TAG: ${{ github.ref_name }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Check the tag
        run: |
          version=$(cargo pkgid | sed 's/.*[#@]//')
          if [[ $TAG != "v$version" ]]; then echo "The tag is $TAG, but Cargo.toml has $version." >&2 && exit 1; fi
      - run: scripts/release
      - name: Push the image
        if: vars.IMAGE_REGISTRY != ''
        env:
          REGISTRY: ${{ vars.IMAGE_REGISTRY }}
          LOGIN: ${{ secrets.REGISTRY_USER || github.actor }}
          PASSWORD: ${{ secrets.REGISTRY_PASSWORD || github.token }}
        run: |
          docker login "${REGISTRY%%/*}" --username "$LOGIN" --password-stdin <<<"$PASSWORD"
          docker load --input target/dist/*-image.tar.gz
          for name in "${REGISTRY,,}"/tictactoe:{"${TAG#v}",latest}; do
            docker tag "tictactoe:${TAG#v}" "$name"
            docker push "$name"
          done
      - name: Publish the files
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$TAG" target/dist/* --verify-tag --title "$TAG" --notes-file CHANGELOG.md
