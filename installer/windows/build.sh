# What building, packaging and testing for Windows share. It needs the variables and functions of installer/bootstrap.
# shellcheck shell=bash disable=SC2154,SC2034
windows_packages=(g++-mingw-w64-x86-64-posix libz-mingw-w64-dev dpkg-dev make tcl librsvg2-bin icoutils)
windows_cache=${XDG_CACHE_HOME:-$HOME/.cache}/cloudloom/windows
windows_build=$root/build-windows
export CLOUDLOOM_WINDOWS_PREFIX=$windows_cache/prefix

mingw=x86_64-w64-mingw32

# Takes CMake options. They go to the build in build-windows.
configure_windows() {
    "$root/installer/windows/libraries" "$windows_cache"
    build=$windows_build configure --toolchain "$root/installer/windows/mingw.cmake" "$@"
}

# The libraries of the compiler, and zlib, which Debian itself builds for Windows.
debian_dlls() {
    local name
    for name in libgcc_s_seh-1 libstdc++-6 libwinpthread-1 zlib1; do
        realpath "$("$mingw-g++-posix" -print-file-name="$name.dll")"
    done
}
