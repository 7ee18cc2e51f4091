# Builds the Python wheel, for Debian's Python or for the one that PYTHON names. installer/bootstrap reads this file, and
# gives it its variables and functions.
# shellcheck shell=bash disable=SC2154
install_missing "${build_packages[@]}" "${python_packages[@]}"
rm -f "$build"/cloudloom-*.whl
"${PYTHON:-/usr/bin/python3}" -m pip wheel --verbose --no-build-isolation --no-deps --no-index --no-cache-dir \
    --wheel-dir "$build" "$root" 2>&1 | grep --line-buffered -Ev '^ *(adding|copying|creating|running|writing|reading) '
echo "Install it with: python -m pip install $(realpath "$build"/cloudloom-*.whl)"
