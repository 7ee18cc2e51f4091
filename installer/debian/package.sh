# Builds the Debian package. installer/bootstrap reads this file, and gives it its variables and functions.
# shellcheck shell=bash disable=SC2154,SC2164
install_missing "${build_packages[@]}" dpkg-dev file
configure
compile cloudloom
cd "$build"
rm -f cloudloom_*.deb
cpack
echo "Install it with: sudo apt install $(realpath cloudloom_*.deb)"
