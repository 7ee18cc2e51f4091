# Builds the portable Linux package. installer/bootstrap reads this file, and gives it its variables and functions.
# shellcheck shell=bash disable=SC2154,SC2164
install_missing "${build_packages[@]}" libxcursor1 fcitx5-frontend-qt6
configure
compile cloudloom cloudloom_launcher cloudloom_bundle

name=cloudloom-$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/CMakeCache.txt")-linux
top=$build/portable/$name
libraries=/usr/lib/$(g++ -print-multiarch)
bundled=()

# Takes a folder of the package, and files or folders of Debian's to copy there.
bundle() {
    mkdir -p "$top/$1"
    cp --recursive --dereference --target-directory="$top/$1" "${@:2}"
    mapfile -t -O "${#bundled[@]}" bundled < <(find -L "${@:2}" -type f)
}

rm -rf "$build/portable" "$build/$name.tar.gz"
cmake --install "$build" --component cloudloom --prefix "$top" --strip >/dev/null
mkdir "$top/lib" "$top/libexec"
mv "$top/bin/cloudloom" "$top/lib"
install --strip "$build/cloudloom_launcher" "$top/bin/cloudloom"
install --strip "$build/libcloudloom_bundle.so" "$top/lib"

plugins=$libraries/qt6/plugins
bundle lib/plugins/platforms "$plugins"/platforms/libq{xcb,offscreen}.so
bundle lib/plugins/sqldrivers "$plugins/sqldrivers/libqsqlite.so"
bundle lib/plugins/platforminputcontexts "$plugins"/platforminputcontexts/lib{compose,ibus,fcitx5}platforminputcontextplugin.so
# Qt opens the first as it runs. A system's modules for looking up users ask for the others, which must match our libc.
bundle lib "$libraries"/lib{Xcursor.so.1,pthread.so.0,dl.so.2,rt.so.1,resolv.so.2,nss_compat.so.2}
needed=$(find "$top/lib" -type f -exec env -u LD_LIBRARY_PATH -u LD_PRELOAD ldd {} +)
if grep 'not found' <<<"$needed"; then
    exit 1
fi
mapfile -t needed < <(awk '$2 == "=>" { print $3 }' <<<"$needed" | sort -u)
bundle lib "${needed[@]}"
# The loader is the process that runs, so ps and top show its name.
loader=$(readelf --program-headers "$top/lib/cloudloom" | sed -n 's/.*interpreter: \(.*\)]/\1/p')
bundle libexec "$loader"
mv "$top"/libexec/* "$top/libexec/cloudloom"

bundle lib/locale/C.utf8 /usr/lib/locale/C.utf8/LC_CTYPE
# For accents that are typed with dead keys. The layout of the keyboard comes from the display.
bundle share/X11 /usr/share/X11/locale
fonts=/usr/share/fonts/truetype
bundle share/fonts "$fonts"/liberation*/Liberation{Sans,Serif,Mono}-*.ttf "$fonts/wqy/wqy-microhei.ttc" \
    "$fonts"/noto/Noto{Sans,Serif,SansArabic,NaskhArabic,SansMath,SansSymbols,SansSymbols2}-*.ttf
bundle share/fontconfig/conf.d /usr/share/fontconfig/conf.avail/{10-hinting-slight,10-yes-antialias,30-metric-aliases}.conf \
    /usr/share/fontconfig/conf.avail/{4[05]-*latin,49-sansserif,6[05]-*latin,70-no-bitmaps,90-synthetic}.conf
cp "$root/installer/portable/fonts.conf" "$top/share/fontconfig"

# The launcher holds parts of the static C and C++ libraries.
"$root/installer/licences" "$top/licences" "${bundled[@]}" "$(g++ -print-file-name=libc.a)" "$(g++ -print-file-name=libstdc++.a)"
"$top/bin/cloudloom" --version
tar --create --gzip --file="$build/$name.tar.gz" --owner=0 --group=0 --numeric-owner --sort=name -C "$build/portable" "$name"
echo "Unpack $build/$name.tar.gz anywhere, and start $name/bin/cloudloom"
