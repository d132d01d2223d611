"""Compiles mazeart/kernels with mypyc. Without a C compiler the same source runs as plain Python."""

from pathlib import Path

from mypyc.build import mypycify
from setuptools import setup

kernels = sorted(path.as_posix() for path in Path("mazeart/kernels").glob("[!_]*.py"))
# Only the kernels are checked: the rest of the package imports libraries that a build does not have.
options = ["--config-file=", "--follow-imports=skip"]
extensions = mypycify([*options, *kernels], opt_level="3", debug_level="0", group_name="mazeart.kernels.compiled")
for extension in extensions:
    extension.optional = True

setup(ext_modules=extensions)
