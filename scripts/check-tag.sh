#!/usr/bin/env bash
# Fails unless a release's tag, such as v0.2.0, is the packages' version, and the changelog starts with that version.
set -euo pipefail
cd "$(dirname "$0")/.."

version="$(sed -n 's/^version = "\(.*\)"$/\1/p' Cargo.toml)"
newest="$(grep -m 1 '^## ' CHANGELOG.md)"
if [ "${1:?give the tag}" != "v$version" ] || [ "$newest" != "## $version" ]; then
  echo "The tag is $1, Cargo.toml has $version, and CHANGELOG.md starts with \"$newest\". They must agree." >&2
  exit 1
fi
