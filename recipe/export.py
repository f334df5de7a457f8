"""Both nets and all the pixel work between them as one ONNX file, for a computer and a phone alike.

`companion/services/camera/looks.py` says what goes in and what comes out.
"""

import warnings
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from recipe import nets
from recipe.packs import SWEDISH

LEAST_HEAT, MOST_INDICES = 0.15, 400


class _Resize(torch.autograd.Function):
    """The exporter has no word for a resize with antialiasing, though ONNX has."""

    @staticmethod
    def forward(_context: Any, picture: Tensor, shape: Tensor) -> Tensor:
        return functional.interpolate(picture, shape[2:].tolist(), mode="bicubic", antialias=True)

    @staticmethod
    def symbolic(graph: Any, picture: Any, shape: Any) -> Any:
        absent = graph.op("prim::Constant")
        absent.setType(torch.OptionalType.ofTensor())
        resized = graph.op("Resize", picture, absent, absent, shape, mode_s="cubic", antialias_i=1)
        return resized.setType(picture.type().with_sizes([1, 3, None, None]))


class Reader(nn.Module):
    """One look at a photo, at one size."""

    def __init__(self, finder: Path, namer: Path) -> None:
        super().__init__()
        self.finder, self.namer, self.grid = nets.Finder(), nets.Namer(), nets.crop_grid()
        self.finder.load_state_dict(torch.load(finder))
        self.namer.load_state_dict(torch.load(namer))
        self.ranks = torch.eye(13 + len(SWEDISH), 13)  # E, D and Kn count for what they stand for
        for rank, swedish in SWEDISH.items():
            self.ranks[swedish, rank] = 1

    def forward(self, photo: Tensor, size: Tensor) -> tuple[Tensor, Tensor]:
        as_trained = photo.permute(2, 0, 1)[[2, 1, 0]][None]  # blue, green and red
        picture = _Resize.apply(as_trained, torch.cat([torch.tensor([1, 3]), size])).float()
        heats, boxes = nets.peaks(self.finder(picture), LEAST_HEAT, MOST_INDICES)
        extent = size.flip(0).float()
        crops = self._crops(picture, (self.grid @ boxes + 0.5) / extent * 2 - 1)
        scores = self.namer(crops)
        ranks, suits = scores[:, nets.RANK].softmax(1) @ self.ranks, scores[:, nets.SUIT].softmax(1)
        cards = (ranks[:, :, None] * suits[:, None]).flatten(1) * scores[
            :, nets.IS_INDEX, None
        ].sigmoid()
        where = (boxes[:, :2] / extent).flatten(1)
        return torch.cat([where, heats[:, None], _paper(crops), cards], 1), _quality(picture)

    def _crops(self, picture: Tensor, points: Tensor) -> Tensor:
        strips = functional.grid_sample(
            picture, points[None], padding_mode="border", align_corners=False
        )
        return strips[0].reshape(3, -1, nets.CROP_HEIGHT, nets.CROP_WIDTH).transpose(0, 1)


def _paper(crops: Tensor) -> Tensor:
    """The red, green and blue of the palest patches around each index."""
    return functional.avg_pool2d(crops, 8).amax((2, 3)).flip(1)


def _colour(picture: Tensor) -> Tensor:
    """How far any patch is from grey, once a tint over the whole picture is taken off."""
    patches = functional.avg_pool2d(picture, 4)
    tint = patches.mean((2, 3), keepdim=True) + 1
    balanced = patches * tint.mean() / tint
    return (balanced.amax(1) - balanced.amin(1)).max()


def _quality(picture: Tensor) -> Tensor:
    """The brightest patch, the patches' contrast, the sharpest step between pixels, and colour."""
    green = picture[:, 1:2]
    patches = functional.avg_pool2d(green, 8)
    steps = functional.avg_pool2d((green[..., 1:] - green[..., :-1]).abs(), (4, 1))
    contrast = patches.max() - patches.min()
    return torch.stack([patches.max(), contrast, steps.max(), _colour(picture)])


def write(finder: Path, namer: Path, model: Path) -> None:
    model.parent.mkdir(parents=True, exist_ok=True)
    example = torch.randint(256, (300, 400, 4), dtype=torch.uint8), torch.tensor([192, 256])
    # It sees Python at work inside `_Resize`, whose `symbolic` is what gets exported.
    warnings.simplefilter("ignore", torch.jit.TracerWarning)
    torch.onnx.export(
        Reader(finder, namer).eval(),
        example,
        model,
        input_names=["photo", "size"],
        output_names=["indices", "quality"],
        dynamic_axes={"photo": {0: "height", 1: "width"}, "indices": {0: "found"}},
        opset_version=18,
        dynamo=False,
    )
