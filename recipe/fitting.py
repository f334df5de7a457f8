"""The training loop that both nets share."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from statistics import fmean

import numpy as np
import torch
from torch import Tensor, nn

from recipe import store
from recipe.materials import WORK, Array

Batch = tuple[Sequence[Array], Tensor]
Weights = dict[str, Tensor]
WARM_UP = 50  # steps
KEPT_OF_START = 0.25  # the mean of two good nets reads real photos better than either


def as_input(pictures: Sequence[Array]) -> Tensor:
    return torch.from_numpy(np.array(pictures, np.float32)).permute(0, 3, 1, 2)


def one_core() -> None:
    """And the same run each time."""
    store.seed(100)
    torch.manual_seed(100)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)


def quickly() -> torch.autocast:
    """Half the bits, on a processor that is made for them."""
    return torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported())


def fit(
    net: nn.Module,
    batches: Iterator[Batch],
    loss_of: Callable[[Tensor, Tensor], Tensor],
    steps: int,
    start: Path | None,
) -> Path:
    """Gives the file of the weights. From a `start` it goes gently, to keep what is there."""
    name, rate = f"{type(net).__name__.lower()}.pt", 0.001 if start else 0.004
    if start:
        net.load_state_dict(torch.load(start / name))
    net.to(memory_format=torch.channels_last)  # quicker on a CPU
    optimiser, losses = torch.optim.AdamW(net.parameters(), weight_decay=0.05, fused=True), []
    for step, (pictures, wanted) in zip(range(1, steps + 1), batches, strict=False):
        optimiser.param_groups[0]["lr"] = rate * min(step / WARM_UP, 1, (1 - step / steps) / 0.7)
        with quickly():
            given = net(as_input(pictures))
        loss = loss_of(given.float(), wanted)
        optimiser.zero_grad()
        torch.autograd.backward(loss)
        nn.utils.clip_grad_norm_(net.parameters(), 5)
        optimiser.step()
        losses.append(loss.item())
        if step % 500 == 0:
            print(f"{name}: step {step} of {steps}, loss {fmean(losses[-500:]):.3f}", flush=True)
    weights = net.state_dict()
    torch.save(_blended(weights, torch.load(start / name)) if start else weights, WORK / name)
    return WORK / name


def _blended(trained: Weights, start: Weights) -> Weights:
    return {
        name: values.lerp(start[name], KEPT_OF_START) if values.is_floating_point() else values
        for name, values in trained.items()
    }
