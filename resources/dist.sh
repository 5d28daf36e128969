#!/bin/sh
# Packs what has been built into the archives of a release, in target/dist. Run it through `make dist`.
set -eu
out=${CARGO_TARGET_DIR:-target}
version=$("$out/release/arcade" --version | cut -d ' ' -f 2)
linux=arcade-$version-linux-$(uname -m)
windows=arcade-$version-windows-x86_64
site=arcade-$version-site

rm -rf "$out/dist"
mkdir -p "$out/dist/$linux" "$out/dist/$windows"
cp "$out/release/arcade" "$out/arcade.6" resources/arcade.desktop resources/icon.svg "$out/dist/$linux"
cp "$out/x86_64-pc-windows-gnu/release/arcade.exe" "$out/dist/$windows"
for folder in "$linux" "$windows"; do
    cp -R README.md CHANGELOG.md docs LICENSE resources/licences.txt "$out/dist/$folder"
    # With the site beside it, a desktop that hosts a room can serve a friend's browser.
    cp -R target/web "$out/dist/$folder/site"
done
cp -R target/web "$out/dist/$site"

cd "$out/dist"
tar --owner=0 --group=0 -czf "$linux.tar.gz" "$linux"
zip -qr "$windows.zip" "$windows"
zip -qr "$site.zip" "$site"
rm -r "$linux" "$windows" "$site"
sha256sum -- *.tar.gz *.zip | tee SHA256SUMS
