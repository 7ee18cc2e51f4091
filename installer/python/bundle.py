"""Puts the extension module into the wheel's folder, with the program that draws its figures and all that both load.

    bundle.py BUILD MODULE

Each library gets a name of its own. The loader takes any library of the same name that a process has already, so under
their usual names ours and those of PyQt or PySide would be mixed.
"""
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

INSTALLER = Path(__file__).resolve().parent.parent
# Every Linux has these, and a process must not hold two of them.
OF_THE_SYSTEM = re.compile(r"lib(c|m|dl|rt|pthread|gcc_s|stdc\+\+)\.so|ld-linux")
# Python's own copy serves, if it has one: two in one process would not see each other's locks.
SHARED_WITH_PYTHON = "libsqlite3.so.0"
PLUGINS = ["platforms/libqoffscreen.so", "sqldrivers/libqsqlite.so"]
FONTS = [
    "liberation*/LiberationSans-*.ttf",
    "liberation*/LiberationSerif-*.ttf",
    "wqy/wqy-microhei.ttc",
    "noto/NotoSans-Regular.ttf",
    "noto/NotoSans-Bold.ttf",
    "noto/NotoNaskhArabic-Regular.ttf",
    "noto/NotoSansArabic-Regular.ttf",
]
FONT_RULES = [
    "10-yes-antialias.conf",
    "30-metric-aliases.conf",
    "4[05]-*latin.conf",
    "49-sansserif.conf",
    "6[05]-*latin.conf",
]


def output(*command: "str | Path") -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def libraries_of(files: Iterable[Path]) -> dict[str, Path]:
    listed = output("env", "-u", "LD_LIBRARY_PATH", "-u", "LD_PRELOAD", "ldd", *files)
    if "not found" in listed:
        sys.exit(listed)
    return {
        name: Path(path) for name, path in re.findall(r"(\S+) => (.+) \(0x", listed) if not OF_THE_SYSTEM.match(name)
    }


def private_name(name: str) -> str:
    return name if name == SHARED_WITH_PYTHON else name.replace(".so", "-cloudloom.so", 1)


def copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(source, target)


def relink(file: Path, libraries: dict[str, Path], folder: Path) -> None:
    renames = [
        word
        for name in output("patchelf", "--print-needed", file).split()
        if name in libraries
        for word in ("--replace-needed", name, private_name(name))
    ]
    if renames:
        output("patchelf", *renames, file)
        relative = output("realpath", f"--relative-to={file.parent}", folder).strip()
        output("patchelf", "--force-rpath", "--set-rpath", f"$ORIGIN/{relative}", file)


def matching(folder: str, patterns: list[str]) -> list[Path]:
    found = [sorted(Path(folder).glob(pattern)) for pattern in patterns]
    if not all(found):
        sys.exit(f"{folder} has no {patterns[found.index([])]}.")
    return [file for files in found for file in files]


def main(build: Path, module: Path) -> None:
    bundle = module.parent / "bundle"
    lib = bundle / "lib"
    own = {module: build / "libcloudloom_python.so", lib / "cloudloom": build / "cloudloom"}
    qt = libraries_of(own.values())["libQt6Core.so.6"].resolve().parent / "qt6/plugins"
    plugins = {lib / "plugins" / name: qt / name for name in PLUGINS}
    libraries = libraries_of({**own, **plugins}.values())
    renamed = {lib / private_name(name): path for name, path in libraries.items()}
    data = {bundle / "share/fonts" / font.name: font for font in matching("/usr/share/fonts/truetype", FONTS)}
    data.update(
        (bundle / "share/fontconfig/conf.d" / rule.name, rule)
        for rule in matching("/usr/share/fontconfig/conf.avail", FONT_RULES)
    )

    for target, source in {**own, **plugins, **renamed, **data}.items():
        copy(source, target)
    output("strip", "--strip-unneeded", *own)
    for file in renamed:
        output("patchelf", "--set-soname", file.name, file)
    for file in [*own, *plugins, *renamed]:
        relink(file, libraries, lib)
    copy(INSTALLER / "portable/fonts.conf", bundle / "share/fontconfig/fonts.conf")
    (lib / "qt.conf").write_text("[Paths]\nPrefix = .\nPlugins = plugins\n")
    output(
        sys.executable,
        INSTALLER / "licences",
        bundle / "licences",
        "pybind11-dev",
        *{**plugins, **renamed, **data}.values(),
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]).resolve())
