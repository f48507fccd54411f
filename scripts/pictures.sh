#!/bin/sh
# Remakes the pictures in the README with the product. Needs Rust, ImageMagick to make the files small, and for
# the page, what scripts/test.sh installs.
set -eu
cd "$(dirname "$0")/.."

magick=$(command -v magick || command -v convert) || {
    echo "pictures.sh: install ImageMagick first" >&2
    exit 2
}

picture() {
    file="docs/pictures/$1.png"
    shift
    cargo run --quiet --locked -- "$@" -o "$file"
    "$magick" "$file" -strip +dither -colors 48 "PNG8:$file"
    echo "$file"
}

picture timeline solve Ann=1 Bob=2 Cy=5 Di=10
picture race compare Ann=1 Bob=2 Cy=5 Di=10
picture tree tree 1 2 5 10
picture graph graph 1 2 5 10
picture odds simulate 1 2 5 10 --trials 10000 --seed 1
npm run --silent screenshot
