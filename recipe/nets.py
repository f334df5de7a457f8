"""The finder marks indices in a picture. The namer reads each one, set upright."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from recipe.packs import RANKS

STRIDE = 4  # pixels for each cell of the finder's map
USUAL_SIZE, USUAL_WIDTH = 16, 0.65  # of an index in pixels, and of its rank against that
CROP_WIDTH, CROP_HEIGHT = 32, 48
RANK, SUIT, IS_INDEX = slice(0, len(RANKS)), slice(len(RANKS), len(RANKS) + 4), len(RANKS) + 4


def _layer(inputs: int, outputs: int, stride: int = 1, reach: int = 1, size: int = 3) -> nn.Module:
    convolution = nn.Conv2d(inputs, outputs, size, stride, reach, reach, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


class Finder(nn.Module):
    """Gives each cell: heat, the way to an index's centre, its direction, size, width and shear."""

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(_layer(3, 16, 2), _layer(16, 32, 2))
        self.coarse = nn.Sequential(_layer(32, 48, 2), _layer(48, 48))
        self.wide, self.last = _layer(48, 48, reach=2), _layer(48, 48)
        self.up, self.head = nn.Conv2d(48, 128, 1), nn.Conv2d(32, 8, 1)
        assert self.head.bias is not None
        self.head.bias.data[0] = -4  # few cells hold an index

    def forward(self, pictures: Tensor) -> Tensor:
        patches = functional.avg_pool2d(pictures, 8)
        light = functional.avg_pool2d(patches, 5, 1, 2, count_include_pad=False)
        fine = self.fine(pictures * functional.interpolate(1 / (light + 8), scale_factor=8) - 1)
        coarse = self.coarse(fine)
        coarse = coarse + self.wide(coarse)
        coarse = coarse + self.last(coarse)
        found: Tensor = self.head(
            functional.relu(functional.pixel_shuffle(self.up(coarse), 2) + fine)
        )
        return found


class Namer(nn.Module):
    """Gives each crop its scores for `RANK`, `SUIT` and `IS_INDEX`."""

    def __init__(self) -> None:
        super().__init__()
        self.net = nn.Sequential(
            *(_layer(3, 32, 2, size=4), _layer(32, 32), _layer(32, 64, 2)),
            *(_layer(64, 64), _layer(64, 96, 2), _layer(96, 96), nn.Flatten()),
            *(nn.Linear(96 * 24, 128, bias=False), nn.BatchNorm1d(128), nn.ReLU()),
            nn.Linear(128, IS_INDEX + 1),
        )

    def forward(self, crops: Tensor) -> Tensor:
        balanced = crops / (crops.mean((2, 3), keepdim=True) + 4)
        centred = balanced - balanced.mean((1, 2, 3), keepdim=True)
        contrast = (centred * centred).mean((1, 2, 3), keepdim=True).sqrt()
        scores: Tensor = self.net(centred / (contrast + 0.03))
        return scores


def peaks(found: Tensor, least_heat: float, most: int) -> tuple[Tensor, Tensor]:
    """The heats and boxes in one picture's map, hottest first, and always at least one."""
    heat = found[:, :1].sigmoid()
    heats, cells = (heat * (heat == functional.max_pool2d(heat, 3, 1, 1))).flatten().topk(most)
    wanted = (heats > least_heat) | (torch.arange(most) == 0)
    heats, cells, across = heats[wanted], cells[wanted], found.shape[3]
    _heat, right, down, cos, sin, size, width, shear = found[0].flatten(1)[:, cells].unbind()
    row = torch.div(cells, across, rounding_mode="floor")
    centre = torch.stack([cells - row * across + right, row + down], 1) * STRIDE + (STRIDE - 1) / 2
    length = USUAL_SIZE * size.exp() / (cos * cos + sin * sin + 1e-9).sqrt()
    along, sideways = (torch.stack(way, 1) * length[:, None] for way in ([cos, sin], [sin, -cos]))
    wide = (sideways + along * shear[:, None]) * USUAL_WIDTH * width.exp()[:, None]
    return heats, torch.stack([centre, along, wide], 1)


def crop_grid() -> Tensor:
    """Times a box, this gives the point of the picture for each pixel of its crop."""
    down, across = torch.meshgrid(
        torch.arange(CROP_HEIGHT), torch.arange(CROP_WIDTH), indexing="ij"
    )
    grid = [torch.ones(down.shape), (down - 25) / 19, (across - 15.5) / 14]
    return torch.stack(grid, -1).reshape(-1, 3)
