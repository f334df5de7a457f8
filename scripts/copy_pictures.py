"""Copies the manual's pictures from the screenshots that the browser tests leave.

First run `python3 scripts/test.py --all --in-browser -m browser`.
"""

from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parent.parent
SHOTS = {
    "all-fours": "390/quick-hung",
    "board": "390/board",
    "change": "390/change",
    "count": "390/all-fours-count",
    "evening": "390/evening-bill",
    "guided": "390/all-fours-give-or-run",
    "laptop": "1280/review-history",
    "newmarket": "390/newmarket-dealt",
    "on-a-phone": "390/on-a-phone",
    "photo": "camera-read-phone",
    "replay": "390/review-replay",
    "review": "390/review-story",
    "seating": "390/evening-next-table",
    "tonight": "390/evening-home",
}

if __name__ == "__main__":
    for name, shot in SHOTS.items():
        with Image.open(ROOT / "build" / "screenshots" / f"{shot}.png") as picture:
            picture.convert("RGB").save(ROOT / "docs" / "images" / f"{name}.png", optimize=True)
