"""Draws the pictures, trains both nets and writes the model: `python -m recipe`."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from companion.paths import READER
from recipe import export, finder_training, materials, namer_training, store

SCENES, FINDER_STEPS, NAMER_STEPS = 6000, 2500, 4000
BATCHES = 8  # of scenes, each with its own seed, so that any number of cores draws the same


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m recipe", description=__doc__)
    parser.add_argument("--effort", type=float, default=1, help="0.01 only tries the steps")
    parser.add_argument("--from-scratch", action="store_true", help="needs an effort of 5 or so")
    parser.add_argument("--out", type=Path, default=READER, help="where the model goes")
    args = parser.parse_args()
    start = None if args.from_scratch else Path(__file__).with_name("start")
    scenes, finder_steps, namer_steps = (
        round(args.effort * usual) for usual in (SCENES / BATCHES, FINDER_STEPS, NAMER_STEPS)
    )
    materials.fetch()
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        print("Drawing…", flush=True)
        batches = list(pool.map(store.draw, range(BATCHES), [scenes] * BATCHES))
        finder = pool.submit(finder_training.train, batches, finder_steps, start)
        # The namer learns from a finder's false alarms, so without one to start from it waits.
        proposer = start / "finder.pt" if start else finder.result()
        namer = pool.submit(namer_training.train, batches, namer_steps, start, proposer)
        export.write(finder.result(), namer.result(), args.out)
    print(f"The model is {args.out}: {args.out.stat().st_size / 1e6:.2f} MB.")


if __name__ == "__main__":
    main()
