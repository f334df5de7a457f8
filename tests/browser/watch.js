// What the driver waits on, in the page. It listens to what the client and Chalk say to each other.
{
  const ACTION = 2; // the byte that says which of these a message is
  const PATCH_CONTROL = 2, CONTROL_EVENT = 3, PYTHON_OUTPUT = 7;
  const GUARD = $guard, PATIENCE = 4000;
  const now = () => performance.now();
  const bytes = (data) => (data.byteLength ? new Uint8Array(data.buffer ?? data, data.byteOffset, data.byteLength) : []);
  const opening = (message) => String.fromCharCode(...message.slice(0, 80));
  let stirred = 0, unhandled = 0, tappedAt = 0, patchedAt = 0;
  Object.assign(window, { touched: 0, handledAt: 0 });

  for (const touch of ["click", "pointerup", "keydown", "input", "change", "popstate"]) {
    addEventListener(touch, () => (touched = now()), true);
  }

  new MutationObserver((changes) => {
    const host = document.querySelector("flt-semantics-host");
    if (changes.some((change) => host?.contains(change.target))) stirred = now();
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });

  const heard = new WeakSet();
  const firstTime = (peer) => !heard.has(peer) && heard.add(peer);

  function toChalk(message) {
    if (message[ACTION] !== CONTROL_EVENT) return;
    unhandled++;
    if (/name.(click|tap|submit)/s.test(opening(message))) tappedAt = now();
  }

  function fromChalk(message) {
    // A screen registers its services, such as a file picker, in patches of their own before it is sent.
    if (message[ACTION] === PATCH_CONTROL && !opening(message).includes("_services")) patchedAt = now();
    if (message[ACTION] === PYTHON_OUTPUT) (handledAt = now()), unhandled--;
  }

  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (data) {
    if (firstTime(this)) {
      unhandled = 0;
      this.addEventListener("message", ({ data }) => fromChalk(bytes(data)));
    }
    toChalk(bytes(data));
    send.call(this, data);
  };

  // The phone's Python.
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (firstTime(this)) this.addEventListener("message", ({ data }) => data instanceof Uint8Array && fromChalk(data));
    if (message instanceof Uint8Array) toChalk(message);
    post.call(this, message, ...rest);
  };

  const pause = (time = 10) => new Promise((done) => setTimeout(done, time));
  const frame = () => new Promise(requestAnimationFrame);
  window.twoFrames = () => Promise.race([frame().then(frame), pause(400)]);

  // `hurried.py` says when each event is handled. Chalk as it is answers a tap with a change.
  const awaited = () => (handledAt ? unhandled > 0 : tappedAt > patchedAt);

  // Until what was done at `since` has been answered and drawn. Nothing may come of it at all.
  window.settled = async (since) => {
    const answered = () => (handledAt || patchedAt) > since && !awaited();
    while (!answered() && now() - since < (awaited() ? PATIENCE : 150)) await pause(4);
    tappedAt = 0;
    await twoFrames();
    const drawn = now();
    while (now() - stirred < (handledAt ? 30 : 90) && now() - drawn < 2000) await pause();
  };

  // A hurried server has no guard against double taps.
  window.tappable = () => now() - Math.max(stirred, touched) > (handledAt ? 30 : GUARD);

  window.whereIs = (node) => {
    const { x, y, width, height } = node.getBoundingClientRect(), middle = y + height / 2;
    const top = document.elementFromPoint(x + width / 2, middle), disabled = node.ariaDisabled === "true";
    const uncovered = disabled || (node.tagName === "INPUT" ? node.parentNode : node).contains(top);
    const inView = height >= 30 && middle > 0 && middle < innerHeight && uncovered;
    return { x, y, width, height, disabled, inView, tappable: tappable() };
  };
}
