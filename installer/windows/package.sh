# Builds the zip and the installer for Windows. installer/bootstrap reads this file, and gives it its variables and
# functions.
# shellcheck shell=bash disable=SC2154,SC2164
# shellcheck source=installer/windows/build.sh
source "$root/installer/windows/build.sh"
install_missing "${build_packages[@]}" "${windows_packages[@]}" nsis
configure_windows -DCMAKE_BUILD_TYPE=Release
build=$windows_build compile cloudloom

version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$windows_build/CMakeCache.txt")
name=cloudloom-$version-windows
stage=$windows_build/package/$name
rm -rf "$windows_build/package"
mkdir -p "$stage"/plugins/{platforms,sqldrivers} "$build"

mapfile -t dlls < <(debian_dlls)
cp "$windows_build"/cloudloom.{exe,com} "${dlls[@]}" "$CLOUDLOOM_WINDOWS_PREFIX"/bin/Qt6{Core,Gui,Widgets,PrintSupport,Sql}.dll \
    "$root"/installer/windows/{qt.conf,cloudloom-prompt.cmd} "$stage"
for plugin in platforms/qwindows sqldrivers/qsqlite; do
    cp "$CLOUDLOOM_WINDOWS_PREFIX/plugins/$plugin.dll" "$stage/plugins/$plugin.dll"
done
"$mingw-strip" "$stage"/*.{exe,com,dll}
cp -r "$windows_build/fonts" "$root"/resources/{examples,experiments,scripts} "$root"/{docs,README.md,CHANGELOG.md} "$stage"
cp "$root/LICENSE" "$stage"
rm -rf "$stage"/*/{index.json,__pycache__}

"$root/installer/licences" "$stage/licences" "$windows_cache"/sources/*/ "${dlls[@]}" mingw-w64-x86-64-dev \
    fonts-liberation2 nsis-common
cat >>"$stage/licences/README.txt" <<'END'

The source packages were built for Windows by installer/windows/libraries, which also has the few changes made to them.
Of glibc, only mathematical functions are used. NSIS is in the installer alone.
END

cd "$windows_build/package"
rm -f "$build/$name.zip"
cmake -E tar cf "$build/$name.zip" --format=zip "$name"

# The uninstaller removes what was installed, by name, and so nothing that the user has put there.
# shellcheck disable=SC2016 # The variable is one of NSIS.
find "$name" -mindepth 1 -depth \( -type d -printf 'RMDir "$INSTDIR/%P"\n' -o -printf 'Delete "$INSTDIR/%P"\n' \) |
    tr / '\134' >removals.nsh
makensis -V2 -WX -INPUTCHARSET UTF8 -DVERSION="$version" -DFILES="$stage" -DREMOVALS="$PWD/removals.nsh" \
    -DICON="$windows_build/cloudloom.ico" -DOUTPUT="$build/$name-setup.exe" "$root/installer/windows/setup.nsi"
echo "Built $build/$name.zip and $build/$name-setup.exe"
