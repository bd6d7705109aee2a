#!/bin/sh
# Trunk's last step. It moves the build's files into a folder named by their checksum, so that no
# cache can mix two builds, and tells the service worker what to keep.
set -eu
cd "$TRUNK_STAGING_DIR"

edit() { sed "$1" "$2" >"$2.new" && mv "$2.new" "$2"; }

folder=build-$(find . -type f | LC_ALL=C sort | xargs cat | cksum | cut -d ' ' -f 1)
mkdir "$folder"
mv app* worker* boot.js art.svg stock.svg skyline.* "$folder"

# Link previews need a whole address, which only the host knows.
edit "s|@assets/|$folder/|g; s|@site/|${DVN_SITE_URL:+${DVN_SITE_URL%/}/}|" index.html

if grep -q __TRUNK_ADDRESS__ index.html; then
  # `trunk serve` reloads the page with an inline script, and a cache would hide each new build.
  edit 's|Content-Security-Policy|X-Unenforced-Policy|; s|data-assets=|data-serving data-assets=|' index.html
  rm sw.js
else
  files=$(find "$folder" fonts icon* manifest.webmanifest -type f | LC_ALL=C sort | tr '\n' ' ')
  edit "s|@build|$folder|; s|@files|./ ${files% }|" sw.js
fi
