"""The hot loops, in typed Python that mypyc compiles at install.

They also run uncompiled, so arithmetic stays inside 63 bits, where both agree.
"""


def is_compiled() -> bool:
    from mazeart.kernels import rng

    return not rng.__file__.endswith(".py")
