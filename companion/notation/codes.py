"""Files as one short code, to be sent in a chat. `packing` has how their text is squeezed."""

import base64
import re
import zlib
from collections.abc import Sequence

from companion.notation import packing
from companion.notation.text import MAX_BYTES
from companion.problem import Problem
from companion.words.language import _

VERSION = 1
_START = re.compile(r"chalk([0-9]{1,3})-(?=[\w-]{8})", re.ASCII)
_BODY = re.compile(r"[\w\s-]*", re.ASCII)
_SIZE, _CHECK = 3, 4  # bytes

# What most exports say, for deflate to refer to. It is part of version 1, and never changes.
_USUAL = b"""\
Tab: payments\nIn-group: Part-of: Copy-of: Deleted: yes\nChanged: chip, Renamed: Alias:
Game: Newmarket\nRules: swedish british michigan\nOption: boodle = AH KD QS JC
Option: ante = once\nOption: stake = 1\nOption: dealer-stake = same\nOption: kitty = 0
Option: per-card = 1\nOption: dead-hand = no\nOption: first-lead = eldest
Option: after-stop = suit\nOption: ace = high\nOption: chips = 50
boodle out left join leave pay  to kitty play took trick held count # taken back: [
Paid:  chips, Chip: 0.50 SEK 0.10 GBP\nPlace: The
Rules: pub\nOption: low = captor\nOption: hang-jack = 1\nOption: all-four = 1
Option: gift-can-win = yes\nOption: undertrump = yes\nOption: trump-renege = same
Option: direction = clockwise\nGame: All Fours\nPlayers: Dealer: Date: 2027-01-01T20:00:00+01:00
Id: Rules: trinidad\nOption: target = 14\nOption: kicks = A=1 6=2 J=3\nOption: kick-same-suit = yes
Option: low = holder\nOption: hang-jack = 3\nOption: game-point = 1\nOption: game-tie = nobody
Option: all-four = 0\nOption: gift-can-win = no\nOption: undertrump = no\nOption: discard = no
Option: renege = 1\nOption: trump-renege = game\nOption: misdeal = 0\nOption: match = 0
Option: wager = 0\nOption: direction = anticlockwise\nPerson:
deal # \1\3\nturn xH # \2\3\nstand # \1\3\nbeg # \1\3\nrun # \1\3\ngive # \1\3\nend # \1\3
high low hang jack none # \1\3\ngame tie # \1\3
"""


def write_code(files: Sequence[str]) -> str:
    text = "\f".join(files)
    if len(text.encode()) > MAX_BYTES:
        raise Problem(_("That is over the limit of 10 MB for one code. Export it as files."))
    packer = zlib.compressobj(9, wbits=-15, zdict=_USUAL)
    # A block for each part, since they have little in common.
    blocks = [packer.compress(part) + packer.flush(zlib.Z_BLOCK) for part in packing.packed(text)]
    body = len(text.encode()).to_bytes(_SIZE) + b"".join(blocks) + packer.flush()
    letters = base64.urlsafe_b64encode(body + zlib.crc32(body).to_bytes(_CHECK)).decode()
    code = f"chalk{VERSION}-{letters.rstrip('=')}"
    return code if code[-1].isalnum() else code + "0"  # a chat leaves a last dash out of a link


def has_code(text: str) -> bool:
    return bool(_START.search(text))


def read_codes(text: str) -> list[str]:
    """The files in every code, wherever in the text it stands and however it was wrapped."""
    _before, *found = _START.split(text)
    files, room = list[str](), MAX_BYTES
    for version, rest in zip(found[::2], found[1::2], strict=True):
        if int(version) > VERSION:
            raise Problem(_("The code is from a newer Chalk. Update Chalk to open it."))
        unpacked = _unpacked(_bytes_of(rest), room)
        room -= len(unpacked.encode())
        files += unpacked.split("\f")
    return files


def _bytes_of(text: str) -> bytes:
    """Words that follow the code come too, and are left over after its end."""
    found = _BODY.match(text)
    letters = "".join(found[0].split()) if found else ""
    return base64.urlsafe_b64decode(letters[: len(letters) - (len(letters) % 4 == 1)] + "==")


def _unpacked(data: bytes, room: int) -> str:
    size, unpacker = int.from_bytes(data[:_SIZE]), zlib.decompressobj(-15, zdict=_USUAL)
    if size > room:
        raise Problem(_("The code says that it holds more than the limit of 10 MB."))
    try:
        parts = unpacker.decompress(data[_SIZE:], packing.most_packed(size))
    except zlib.error:
        raise _altered() from None
    if unpacker.unconsumed_tail and not unpacker.eof:
        raise _altered()
    check = unpacker.unused_data[:_CHECK]
    if len(check) < _CHECK:
        raise Problem(_("The code is cut short. Copy the whole of it."))
    if zlib.crc32(data[: -len(unpacker.unused_data)]) != int.from_bytes(check):
        raise _altered()
    try:
        return packing.unpacked(parts, size)
    except (ValueError, LookupError, StopIteration):
        raise _altered() from None


def _altered() -> Problem:
    return Problem(_("The code is cut short or has been changed. Ask for it again."))
