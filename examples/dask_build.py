"""Runs a recipe file on a Dask cluster: python dask_build.py RECIPES.toml OUT_DIR

This starts a cluster on this machine. For many machines, give Client your scheduler's address instead.
"""

import sys

from distributed import Client

import mazeart


def main(recipes: str, out_dir: str) -> int:
    with Client(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as client:
        report = mazeart.build(recipes, out_dir=out_dir, executor=client.get_executor(pure=False))
    for failure in report.failures:
        print(f"{failure.job}: {failure.reason}")
    print(f"Wrote {len(report.written)} files")
    return 1 if report.failures else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
