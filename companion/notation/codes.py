"""Files as one short code, to be sent in a chat.

`packing` has how their text is squeezed, and `code_finding` how a code is found in a message.
"""

import base64
import re
import zlib
from collections.abc import Sequence

from companion.notation import code_finding, packing
from companion.notation.code_finding import Found
from companion.notation.text import MAX_BYTES
from companion.problem import Problem
from companion.words.language import _

VERSION = 4  # as the format of what it holds. There was no version 2
_SIZE, _CHECK = 3, 4  # bytes

# iMessage and Signal cut a link after 301 characters with no hyphen. From version 3, a hyphen that
# means nothing follows each run of this many letters. Most codes have no run so long.
_LONGEST_RUN = 280
_ADDED_HYPHEN = re.compile(f"(?<![^-])([^-]{{{_LONGEST_RUN}}})-")

# What most exports say, for deflate to refer to. Once a version is out, its own never changes.
_USUAL_1 = b"""\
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
_USUAL_3 = (
    b"""\
Invitation: House-rules: Note: For-fun: yes\nVersion: chip, place, deleted, players,
Named: Merged: Apart: Paid-by: Paid-for: Paid-after: , none\nSeen: \nRewrote: \njack-open # \2\3
"""
    + _USUAL_1
)
_USUAL_4 = (
    b"""\
Departed: Paid-leaving: Paid-besides: Paid-chips: , 0, 0\nTaken-in: , GBP, stands
Ticks: \nPaid-on: , tab\nPaid-on: , evening
"""
    + _USUAL_3
)
_DICTIONARIES = {1: _USUAL_1, 3: _USUAL_3, 4: _USUAL_4}


def write_code(files: Sequence[str]) -> str:
    text = "\f".join(files)
    if len(text.encode()) > MAX_BYTES:
        raise Problem(_("That is over the limit of 10 MB for one code. Export it as files."))
    packer = zlib.compressobj(9, wbits=-15, zdict=_DICTIONARIES[VERSION])
    # A block for each part, since they have little in common.
    blocks = [packer.compress(part) + packer.flush(zlib.Z_BLOCK) for part in packing.packed(text)]
    body = len(text.encode()).to_bytes(_SIZE) + b"".join(blocks) + packer.flush()
    letters = base64.urlsafe_b64encode(body + zlib.crc32(body).to_bytes(_CHECK)).decode()
    code = f"chalk{VERSION}-{_in_short_runs(letters.rstrip('='))}"
    return code if code[-1].isalnum() else code + "0"  # a chat leaves a last dash out of a link


def has_code(text: str) -> bool:
    return code_finding.has_start(text)


def read_each(text: str) -> list[list[str]]:
    """The files of each different code in a text, in the order in which they stand.

    The mere start of a whole code, such as a link's preview, is passed over. Any other code that
    cannot be read is refused.
    """
    found = dict.fromkeys(code_finding.find(text))
    texts = dict[Found, str]()
    room = MAX_BYTES
    whole: Found | None = None
    # In this order the start of a code comes straight after the whole of it.
    for code in sorted(found, reverse=True):
        if whole and code.is_start_of(whole):
            texts[code] = texts[whole]
        else:
            texts[code] = _unpacked(code, room)
            room -= len(texts[code].encode())
            whole = code
    different = dict.fromkeys(texts[code] for code in found)
    return [files.split("\f") for files in different]


def _in_short_runs(letters: str) -> str:
    return "-".join(
        run[start : start + _LONGEST_RUN]
        for run in letters.split("-")
        for start in range(0, len(run) + 1, _LONGEST_RUN)
    )


def _bytes_of(code: Found) -> bytes:
    """Words that follow the code come too, and are left over after its end."""
    letters = code.letters if code.version == 1 else _ADDED_HYPHEN.sub(r"\1", code.letters)
    if len(letters) % 4 == 1:  # too little for a byte
        letters = letters[:-1]
    return base64.urlsafe_b64decode(letters + "==")


def _unpacked(code: Found, room: int) -> str:
    if code.version > VERSION:
        raise Problem(_("The code is from a newer Chalk. Update Chalk to open it."))
    if code.version not in _DICTIONARIES:
        raise _altered()
    data = _bytes_of(code)
    size = int.from_bytes(data[:_SIZE])
    unpacker = zlib.decompressobj(-15, zdict=_DICTIONARIES[code.version])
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
