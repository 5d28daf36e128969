#!/bin/sh
# Builds the static site in target/web. Run it through `make web`.
set -eu
target=wasm32-unknown-unknown

if ! [ -d "$(rustc --print target-libdir --target $target)" ] && ! rustup target add $target; then
    echo "Rust's standard library for the web is missing. Install it with: rustup target add $target" >&2
    exit 1
fi

# The tool must be of the very version that the program is linked with.
version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
PATH=$PWD/target/tools/bin:$PATH
if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $version" ]; then
    cargo install --debug --force --root target/tools --bin wasm-bindgen --version "$version" wasm-bindgen-cli
fi

# Every browser with WebGL 2 and module workers has these vectors, but for Safari before 16.4.
export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="-C target-feature=+simd128"
cargo rustc --locked --lib --crate-type cdylib --profile small --target $target
site=target/web
rm -rf $site
wasm-bindgen --remove-name-section --remove-producers-section --target web --no-typescript --out-dir $site/program "${CARGO_TARGET_DIR:-target}/$target/small/arcade.wasm"
cp resources/web/*.js $site/program/
cp resources/web/manifest.json resources/web/icon.png resources/icon.svg resources/licences.txt $site/

# The program's folder is named for all that the site holds; service-worker.js says why.
name=v$(cat resources/web/index.html resources/checkers.endings resources/weights/* resources/languages/*.po $site/*.* $site/program/* | cksum | cut -d ' ' -f 1)
rm $site/program/service-worker.js
mv $site/program "$site/$name"
sed "s/@VERSION@/$name/" resources/web/index.html | tee $site/index.html >"$site/$name/index.html"
files=$(cd $site && printf '"%s", ' manifest.json icon.* "$name"/*)
sed "s/@VERSION@/$name/; s|@FILES@|$files|" resources/web/service-worker.js >$site/service-worker.js
# The program has the licences in it, so a visit does not fetch licences.txt.
size=$(find $site -type f ! -name licences.txt -exec cat {} + | gzip | wc -c)
# These come last, since a visit fetches them only when it needs them.
cp resources/checkers.endings resources/weights/* resources/languages/*.po "$site/$name/"
mkdir "$site/$name/noto" "$site/$name/droid"
for font in $(cut -d ' ' -f 3 resources/web/fonts.txt); do
    cp "${FONTS:-/usr/share/fonts/truetype}/$font" "$site/$name/$font" ||
        echo "Without it, the browser draws that script letter by letter. Debian has it in fonts-noto-core or fonts-droid-fallback." >&2
done
cp /usr/share/doc/fonts-noto-core/copyright "$site/$name/noto/" || true
cp /usr/share/doc/fonts-droid-fallback/copyright "$site/$name/droid/" || true
rm "$site/$name/english.weights"
echo "$site is ready: a visit takes $size bytes with gzip"
