// Keeps a folder of Python's in-memory files in IndexedDB, a block at a time. A commit stores only
// the blocks that it changed, in one transaction, so a tap costs the same however long the history.
const BLOCK = 8192;
const ATTEMPTS = 3;
const SIZE = -1; // the block that holds a file's length

const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

function open(home) {
  const request = indexedDB.open(`chalk ${home}`, 1);
  request.onupgradeneeded = () => ["blocks", "notes"].forEach((s) => request.result.createObjectStore(s));
  return answer(request);
}

export async function lastScore(home) {
  const db = await open(home);
  return (await answer(db.transaction("notes").objectStore("notes").get("score"))) ?? [];
}

export class Store {
  #saved = new Map(); // path to the file's node and length, as stored
  #written = new WeakMap(); // node to the blocks written since
  #turn = Promise.resolve();

  constructor(home, folder, onLost) {
    this.home = home;
    this.folder = folder;
    this.onLost = onLost;
    this.loading = this.#load();
  }

  async mount(FS) {
    this.FS = FS;
    const operations = FS.filesystems.MEMFS.ops_table.file.stream, write = operations.write;
    operations.write = (stream, buffer, offset, length, position, ...rest) => {
      const blocks = this.#written.get(stream.node);
      for (let at = Math.floor(position / BLOCK); blocks && at * BLOCK < position + length; at++) blocks.add(at);
      return write(stream, buffer, offset, length, position, ...rest);
    };
    this.#putBack(await this.loading);
    this.loading = null;
  }

  // Resolves to "" once the changes are on disk, or to the error's name once they are taken back.
  persist() {
    return (this.#turn = this.#turn.then(() => this.#saveOrTakeBack()));
  }

  showAtStart(score) {
    try {
      this.db.transaction("notes", "readwrite").objectStore("notes").put(JSON.parse(score), "score");
    } catch {} // it is only for the splash, and the next tap opens the connection again
  }

  async #saveOrTakeBack() {
    let failure;
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      try {
        if (attempt) await this.#reopen(); // iOS closes the connection of an app in the background
        await this.#save();
        return "";
      } catch (error) {
        failure = error?.name ?? "AbortError";
      }
    }
    try {
      this.#putBack(await this.#load());
      return failure;
    } catch {
      // What is in memory is now neither stored nor taken back, so nothing may be built on it.
      this.onLost();
      return new Promise(() => {});
    }
  }

  async #reopen() {
    this.db?.close();
    this.db = await open(this.home);
  }

  async #load() {
    await this.#reopen();
    const store = this.db.transaction("blocks").objectStore("blocks");
    const [keys, values] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
    const files = new Map();
    keys.forEach(([path, block], index) => {
      if (block === SIZE) files.set(path, new Uint8Array(values[index]));
      else files.get(path).set(values[index].subarray(0, files.get(path).length - block * BLOCK), block * BLOCK);
    });
    return files;
  }

  #putBack(files) {
    this.FS.mkdirTree(this.folder);
    for (const path of this.#files().keys()) this.FS.unlink(path);
    for (const [path, bytes] of files) {
      this.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      this.FS.writeFile(path, bytes, { canOwn: true });
    }
    this.#note(this.#files());
  }

  #files(folder = this.folder, found = new Map()) {
    for (const [name, node] of Object.entries(this.FS.lookupPath(folder).node.contents)) {
      if (this.FS.isDir(node.mode)) this.#files(`${folder}/${name}`, found);
      else found.set(`${folder}/${name}`, { node, size: node.usedBytes });
    }
    return found;
  }

  #note(files) {
    this.#saved = files;
    for (const { node } of files.values()) this.#written.set(node, new Set());
  }

  async #save() {
    const files = this.#files(), saved = this.#saved;
    const change = this.db.transaction("blocks", "readwrite", { durability: "strict" });
    const store = change.objectStore("blocks");
    const drop = (path, from) => store.delete(IDBKeyRange.bound([path, from], [path, Infinity]));
    try {
      for (const path of saved.keys()) if (!files.has(path)) drop(path, SIZE);
      for (const [path, { node, size }] of files) {
        const before = saved.get(path), count = Math.ceil(size / BLOCK);
        if (before?.size !== size) { store.put(size, [path, SIZE]); drop(path, count); }
        for (const block of before?.node === node ? this.#written.get(node) : Array(count).keys()) {
          const bytes = node.contents.slice(block * BLOCK, Math.min(size, (block + 1) * BLOCK));
          if (block < count) store.put(new Uint8Array(bytes.buffer), [path, block]);
        }
      }
    } catch (error) {
      change.abort();
      throw error;
    }
    const sent = [...files.values()].map(({ node }) => [node, this.#written.get(node) ?? []]);
    this.#note(files);
    await new Promise((resolve, reject) => {
      change.oncomplete = resolve;
      change.onabort = () => {
        this.#saved = saved;
        for (const [node, blocks] of sent) for (const block of blocks) this.#written.get(node).add(block);
        reject(change.error);
      };
      change.commit?.();
    });
  }
}
