"""What pyproject.toml cannot say: CMake builds the extension and the program in build/, and the wheel holds both."""
import os
import platform
import re
import shutil
import subprocess
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

ROOT = Path(__file__).resolve().parent
BUILD = ROOT / "build"
STAGE = "build/python"


class BuildWithCMake(build_ext):
    def build_extension(self, extension: Extension) -> None:
        fresh = (
            []
            if (BUILD / "CMakeCache.txt").exists()
            else ["-DCMAKE_UNITY_BUILD=ON", "-DCLOUDLOOM_TESTS=OFF", "-GNinja"]
        )
        subprocess.run(
            [
                "cmake",
                "-S",
                ROOT,
                "-B",
                BUILD,
                "--log-level=WARNING",
                *fresh,
                "-DCLOUDLOOM_PYTHON=ON",
                f"-DPython_EXECUTABLE={sys.executable}",
            ],
            check=True,
        )
        jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or str(os.cpu_count())
        subprocess.run(
            ["cmake", "--build", BUILD, "--parallel", jobs, "--target", "cloudloom", "cloudloom_python"], check=True
        )
        subprocess.run(
            [sys.executable, ROOT / "installer/python/bundle.py", BUILD, self.get_ext_fullpath(extension.name)],
            check=True,
        )


shutil.rmtree(ROOT / STAGE, ignore_errors=True)
(ROOT / STAGE).mkdir(parents=True)
setup(
    version=re.findall(r"project\(Cloudloom VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[0],
    ext_modules=[Extension("cloudloom._engine", [])],
    cmdclass={"build_ext": BuildWithCMake},
    options={
        "build": {"build_base": STAGE},
        "egg_info": {"egg_base": STAGE},
        # It takes only the C and C++ libraries from the system, which must be no older than those it was built with.
        "bdist_wheel": {"plat_name": f"manylinux_{platform.libc_ver()[1].replace('.', '_')}_{platform.machine()}"},
    },
)
