# Tests the Windows build under Wine. installer/bootstrap reads this file, and gives it its variables and functions.
# shellcheck shell=bash disable=SC2154,SC2164
# shellcheck source=installer/windows/build.sh
source "$root/installer/windows/build.sh"
install_missing "${build_packages[@]}" "${windows_packages[@]}" "${test_packages[@]}" wine wine64 xvfb xauth unzip

# Even a subcommand that draws a figure needs a display in Wine.
[[ -n ${DISPLAY:-} ]] || exec xvfb-run --auto-servernum "$root/installer/bootstrap" test-windows "$@"

export WINEPREFIX=$windows_build/wine WINEDEBUG=-all LC_ALL=C.UTF-8
# No offer to download .NET or a browser, and no entries in this desktop's menu.
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
# Else Qt Test reports to the debugger. Wine passes on a variable of Qt's only under this prefix.
export WINEQT_FORCE_STDERR_LOGGING=1

fail() {
    echo "$1" >&2
    exit 1
}

# The program in the build folder has its libraries elsewhere.
with_libraries() {
    local folders
    folders=$({ debian_dlls | xargs -d '\n' dirname && printf '%s\n' "$CLOUDLOOM_WINDOWS_PREFIX/bin" "${tools[@]}"; } |
        sed 's/^/Z:/' | paste -sd';')
    WINEPATH=$folders "$@"
}

check_suites() {
    [[ -f ${CLOUDLOOM_WINDOWS_TOOLS:-}/python.exe ]] ||
        fail "CLOUDLOOM_WINDOWS_TOOLS must name a folder with Python and Poppler for Windows. See docs/windows.md."
    local tools=("$CLOUDLOOM_WINDOWS_TOOLS"{,/Library/bin})
    build=$windows_build compile cloudloom_{model,engine,cli}_tests
    # If a test started Wine's services, they would hold its output open until the last test ends.
    wineserver --kill || true
    wineserver --wait
    wineserver --persistent=60
    wine wineboot &>/dev/null
    CLOUDLOOM_TEST_DATA=${CLOUDLOOM_TEST_DATA:+Z:$CLOUDLOOM_TEST_DATA} with_libraries ctest --test-dir "$windows_build" \
        --output-on-failure --no-tests=error --parallel "$(nproc)" -R '^(model|engine|cli)/' "$@"
}

check_results() {
    local tools=() options=(-O1 -fno-builtin "$root/tests/windows/arithmetic.c" -o "$windows_build/arithmetic")
    gcc "${options[@]}" -lm
    "$mingw-gcc-posix" -D__CRT__NO_INLINE -Drand=glibc_rand -Dsrand=glibc_srand "${options[@]}" \
        "$CLOUDLOOM_WINDOWS_PREFIX/lib/libglibc.a"
    diff <("$windows_build/arithmetic") <(wine "$windows_build/arithmetic.exe" | tr -d '\r')
    configure
    compile cloudloom
    build=$windows_build compile cloudloom
    with_libraries "$root/tests/windows/same_results.py" "$build/cloudloom" "$windows_build/cloudloom.exe"
}

# Takes a folder that holds the program, which must need nothing from outside it.
try_program() (
    cd "$1"
    wine cmd /c 'cloudloom run examples\14-heft-paper.cloudloom --algorithm heft --db r.db --json' |
        grep '"makespan": 80' >/dev/null || fail "The program in $1 does not schedule an example."
    wine cloudloom.exe export 1 --db r.db -o gantt.pdf
    pdffonts gantt.pdf | grep 'LiberationSerif.* yes' >/dev/null || fail "The figure from $1 lacks its font."
    rm r.db
)

check_packages() {
    "$root/installer/bootstrap" package windows
    local zips=("$build"/cloudloom-*-windows.zip) name='Bài tập 作业 تکلیف'
    local place=$WINEPREFIX/drive_c/$name
    rm -rf "$place"
    mkdir -p "$place"
    unzip -q "${zips[-1]}" -d "$place"
    try_program "$place"/cloudloom-*

    local menu installed
    menu=$(echo "$WINEPREFIX"/drive_c/users/*/AppData/Roaming/Microsoft/Windows/'Start Menu'/Programs)
    installed=${menu%/Roaming/*}/Local/Programs/Cloudloom
    # The second replaces the first.
    wine "${zips[-1]%.zip}-setup.exe" /S
    wine "${zips[-1]%.zip}-setup.exe" /S
    try_program "$installed"
    [[ -f $menu/Cloudloom.lnk ]] || fail "There is no entry in the Start menu."
    wine reg query 'HKCU\Software\Classes\.cloudloom' >/dev/null || fail "There is no file type."
    wine "$installed/uninstall-cloudloom.exe" /S
    wineserver --wait
    [[ $(ls "$installed") == gantt.pdf ]] || fail "The uninstaller must leave the user's file, and only that."
    [[ -z $(find "$menu" -name 'Cloudloom*') ]] || fail "The uninstaller left an entry in the Start menu."
    ! wine reg query 'HKCU\Software\Classes\.cloudloom' >/dev/null 2>&1 || fail "The uninstaller left the file type."
    rm -r "$installed"
    echo "The zip, the installer and the uninstaller work."
}

configure_windows -DCLOUDLOOM_TESTS=ON -DCMAKE_CROSSCOMPILING_EMULATOR=wine
# The installer refuses the older Windows that Wine would claim to be.
wine winecfg -v win10
case ${1:-all} in
suites | results | packages) "check_$1" "${@:2}" ;;
all)
    check_suites "${@:2}"
    check_results
    check_packages
    ;;
*) usage >&2 && exit 2 ;;
esac
