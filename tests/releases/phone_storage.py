"""What a phone's browser held after an evening on the site that a release built."""

import base64
import gzip
import json
from pathlib import Path

SIZE = -1  # the block that holds a file's length

# Puts it back, in a page of the site's own origin.
RESTORE = """async ({database, version, stores, localStorage: kept}) => {
    Object.assign(localStorage, kept);
    await new Promise((done) => (indexedDB.deleteDatabase(database).onsuccess = done));
    const opening = indexedDB.open(database, version);
    opening.onupgradeneeded = () => Object.entries(stores).forEach(([name, rows]) => {
        const store = opening.result.createObjectStore(name);
        for (const {key, value, bytes} of rows) {
            store.put(bytes ? Uint8Array.from(atob(bytes), (c) => c.charCodeAt(0)) : value, key);
        }
    });
    await new Promise((done) => (opening.onsuccess = done));
    opening.result.close();
}"""


def stored(release):
    packed = Path(__file__).parent / str(release) / "phone.json.gz"
    return json.loads(gzip.decompress(packed.read_bytes()))


def database(release):
    rows = [row for row in stored(release)["stores"]["blocks"] if row["key"][0] == "/data/chalk.db"]
    return b"".join(base64.b64decode(row["bytes"]) for row in rows if row["key"][1] != SIZE)
