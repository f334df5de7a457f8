"""What light, a lens and a phone's sensor do to a picture."""

from random import choice, randint, random, uniform

import cv2
import numpy as np

from recipe.ink import blotches, chance, fitted
from recipe.materials import Array


def photographed(scene: Array, size: int, sensor: int) -> Array:
    """Through a sensor that many pixels wide, and enlarged again to `size`."""
    lit = _lit(fitted(scene, size, size).astype(np.float32))
    if chance(0.09):
        lit = _under_a_coloured_lamp(lit)
    if chance(0.09):
        lit = _in_the_dusk(lit)
    picture = _recorded(fitted(lit, sensor, sensor))
    if chance(0.06):
        picture = cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY)
    _ok, jpeg = cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, randint(40, 95)])
    saved = cv2.imdecode(jpeg, cv2.IMREAD_COLOR)
    assert saved is not None
    return cv2.resize(saved, (size, size), interpolation=cv2.INTER_CUBIC)


def _lit(picture: Array) -> Array:
    size = len(picture)
    light = np.exp(blotches(3, size) * uniform(0, 0.25))
    for _shadow in range(choice([0, 0, 1, 2])):
        light *= 1 - uniform(0.15, 0.6) * (blotches(4, size) * uniform(2, 40)).clip(0, 1)
    if chance(0.3):  # glare washes the ink out
        y, x = (axis - uniform(0, size) for axis in np.indices((size, size), np.float32))
        glare = np.exp(-(x**2 + y**2) / uniform(20, 130) ** 2) * uniform(0.2, 0.75)
        picture += glare[..., None] * (255 - picture)
    warmth = (
        uniform(0.25, 0.55) if chance(0.12) else uniform(-0.15, 0.3) * random()
    )  # a pub's lamps
    cast = np.array([1 - warmth, uniform(0.94, 1.03), 1 + warmth / 2], np.float32)
    exposure = uniform(*choice([(0.15, 0.6), (0.5, 1), (0.6, 1), (0.9, 1.4)]))
    picture *= light[..., None] * cast * exposure
    greyness, haze = uniform(0, 0.4) * random(), uniform(-8, 14) * float(picture.mean()) / 128
    return cv2.transform(picture, np.eye(3) * (1 - greyness) + greyness / 3) + np.float32(haze)


def _under_a_coloured_lamp(picture: Array) -> Array:
    """Mostly a red one, in which red ink is nearly as pale as the paper."""
    lamp = np.random.uniform(0.1, 0.55, 3).astype(np.float32)
    lamp[choice([0, 1, 2, 2, 2])] = 1
    return picture * lamp


def _in_the_dusk(picture: Array) -> Array:
    """So dim that the sensor's own noise and its few levels show."""
    brightest = uniform(22, 75)
    noise = np.random.randn(*picture.shape) * uniform(0, 2.5)
    return np.asarray(picture * brightest / max(picture.max(), brightest) + noise, np.float32)


def _recorded(picture: Array) -> Array:
    size = len(picture)
    picture = cv2.GaussianBlur(picture, (0, 0), choice([0.2, uniform(0.3, 0.7), uniform(0.4, 1.2)]))
    if chance(0.2):  # a hand shook
        path = np.zeros((5, 5), np.float32)
        cv2.line(path, (2, 2), (randint(0, 4), randint(0, 4)), 1)
        picture = cv2.filter2D(picture, -1, path / path.sum())
    if chance(0.3):  # the phone sharpened it
        picture = picture + uniform(0.3, 1.2) * (picture - cv2.GaussianBlur(picture, (0, 0), 1.3))
    noise = (
        np.random.randn(size, size, choice([1, 3])) * uniform(0, 0.07) * random() * picture.mean()
    )
    recorded = np.asarray((picture + noise).clip(0, 255), np.uint8)
    if chance(0.15):  # specks
        for level in 0, 255:
            recorded[tuple(np.random.randint(0, size, (2, randint(size // 10, size))))] = level
    return recorded
