#!/usr/bin/env bash
# Checks the last commit as users get it: the command from git and from its packages, the library as a dependency, and
# the Python package from a clone, from a wheel, from its source distribution and from git.
set -euo pipefail
repository="$(cd "$(dirname "$0")/.." && pwd)"
work="$(mktemp -d)"
trap 'kill $(jobs -p) 2>/dev/null || true; rm -rf "$work"' EXIT
# One build folder, so that the dependencies are compiled once.
export CARGO_TARGET_DIR="$work/target"
cd "$work"

step() { printf '\n== %s\n' "$*"; }

try_binary() {
  local address=""
  test "$("$1" 1 2 5 10 --total)" = 17
  "$1" tree 1 2 5 10 --optimal -o tree.png
  head -c 4 tree.png | grep -q PNG
  "$1" serve --port 0 --no-open >serve.log 2>&1 &
  for _ in $(seq 50); do
    address="$(grep -o -m 1 'http://[^ ]*' serve.log)" && break
    sleep 0.1
  done
  curl --silent --fail --noproxy '*' --output page.html "$address"
  grep -qi '<html' page.html
  kill $!
}

try_python() {
  python3 -m venv --clear venv
  venv/bin/pip install --quiet --disable-pip-version-check "$@"
  venv/bin/python -c 'import torchbridge; assert torchbridge.solve([1, 2, 5, 10]).total == 17'
  try_binary venv/bin/torchbridge
}

git clone --quiet "$repository" clone

step "Python, from a clone"
try_python ./clone

step "Python, from a wheel"
venv/bin/pip wheel --quiet --disable-pip-version-check --wheel-dir wheels ./clone
try_python --no-index wheels/*.whl

step "Python, from the source distribution"
venv/bin/pip install --quiet --disable-pip-version-check maturin
(cd clone && ../venv/bin/maturin sdist --out ../sdist)
try_python sdist/*.tar.gz

step "Python, from git"
try_python "git+file://$work/clone"

step "From git"
cargo install --locked --git "file://$work/clone" --root from-git torchbridge-cli
try_binary from-git/bin/torchbridge

step "From the packages"
libraries=(torchbridge torchbridge-page)
cargo package --manifest-path clone/Cargo.toml --no-verify "${libraries[@]/#/--package=}" --package=torchbridge-cli
rm -rf clone
for package in target/package/*.crate; do tar xzf "$package"; done
unpacked() { echo "$work/$1"-[0-9]*; }
patches=()
for name in "${libraries[@]}"; do patches+=(--config "patch.crates-io.$name.path='$(unpacked "$name")'"); done
cargo install --path "$(unpacked torchbridge-cli)" --root from-packages "${patches[@]}"
try_binary from-packages/bin/torchbridge

step "As a dependency"
cargo new --quiet --vcs none newcomer
cd newcomer
cargo add --quiet --path "$(unpacked torchbridge)"
sed -n '/^```rust/,/^```/{/^```/!p;}' "$repository/README.md" >src/main.rs
cargo run --quiet
if cargo tree --prefix none | grep -E '^(clap|axum|tokio|resvg|rayon) '; then
  echo "The library pulls in the command's dependencies." >&2
  exit 1
fi

step "The library's examples, as a stranger's programs"
cargo add --quiet --path "$(unpacked torchbridge)" --features read
cargo add --quiet serde_json
for example in hike grade trek; do
  cp "$(unpacked torchbridge)/examples/$example.rs" src/main.rs
  cargo run --quiet
done
step "All of them work"
