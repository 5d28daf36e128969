#!/bin/sh
# Packs what has been built into Arcade.app, in an archive in target/dist. Run it through `make dist`.
set -eu
out=${CARGO_TARGET_DIR:-target}
version=$("$out/release/arcade" --version | cut -d ' ' -f 2)
contents=$out/dist/Arcade.app/Contents

rm -rf "$out/dist"
mkdir -p "$contents/MacOS" "$contents/Resources"
cp "$out/release/arcade" "$contents/MacOS/"
sed "s/@VERSION@/$version/" resources/macos/Info.plist >"$contents/Info.plist"
sips -s format icns resources/web/icon.png --out "$contents/Resources/arcade.icns" >/dev/null
cp -R README.md CHANGELOG.md docs LICENSE resources/licences.txt "$contents/Resources/"
# With the site in it, a desktop that hosts a room can serve a friend's browser.
cp -R target/web "$contents/Resources/site"
# A signature of no identity, without which Apple silicon calls the app damaged.
codesign --force --sign - "$out/dist/Arcade.app"

cd "$out/dist"
ditto -c -k --keepParent Arcade.app "arcade-$version-macos-$(uname -m).zip"
rm -r Arcade.app
shasum -a 256 -- *.zip | tee SHA256SUMS
