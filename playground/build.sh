#!/usr/bin/env bash
# Writes the playground to dist/playground/ as static files.
set -euo pipefail
cd "$(dirname "$0")/.."

target=wasm32-unknown-unknown
site=dist/playground

# `rustup target add wasm32-unknown-unknown` saves this download.
if [ ! -d "$(rustc --print target-libdir --target $target)" ]; then
    rust=$(make/need-conda.sh rust-wasm {rust,rust-std-$target}=1.93.1)
    export PATH=$rust/bin:$PATH
fi
# A folder of its own, so that this compiler and the usual one do not undo each other's work.
# Every browser that can run the page has the vector instructions.
cargo rustc --release --lib --crate-type cdylib --no-default-features --target $target \
    --target-dir build/playground -- -C strip=symbols -C target-feature=+simd128

rm -rf $site
mkdir -p $site
cp playground/static/* LICENSE build/playground/$target/release/astar.wasm $site
playground/node_modules/.bin/tsc --project playground --outDir $site/scripts
