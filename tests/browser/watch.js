// What the driver waits on, in the page. It counts the events that `hurried.py` has yet to handle.
{
  const CONTROL_EVENT = 3, PYTHON_OUTPUT = 7, GUARD = $guard;
  const now = () => performance.now();
  const action = (data) => new Uint8Array(data.buffer ?? data, data.byteOffset)[2];
  let stirred = 0, unhandled = 0, rendering = 0;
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

  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (data) {
    if (firstTime(this)) {
      unhandled = 0;
      this.addEventListener("message", (message) => {
        if (action(message.data) !== PYTHON_OUTPUT) return;
        unhandled--;
        handledAt = now();
      });
    }
    if (action(data) === CONTROL_EVENT) unhandled++;
    send.call(this, data);
  };

  // Flutter's pixels come from a worker, and may be several screens behind the names.
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message?.l === "renderPictures") {
      if (firstTime(this)) this.addEventListener("message", ({ data }) => (rendering -= data.l === "onRenderComplete"));
      rendering++;
    }
    post.call(this, message, ...rest);
  };

  const pause = (time = 10) => new Promise((done) => setTimeout(done, time));
  const frame = () => new Promise(requestAnimationFrame);
  window.twoFrames = () => Promise.race([frame().then(frame), pause(400)]);

  window.painted = async () => {
    const since = now();
    do await twoFrames();
    while (rendering > 0 && now() - since < 3000);
  };

  // Until what was done at `since` has been answered and drawn. Nothing may come of it at all.
  window.settled = async (since) => {
    const answered = () => (handledAt ? handledAt > since && unhandled <= 0 : stirred > since);
    const patience = () => (!handledAt ? 400 : unhandled > 0 ? 2000 : 150);
    while (!answered() && now() - since < patience()) await pause(4);
    await twoFrames();
    while (now() - stirred < (handledAt ? 30 : 90) && now() - since < 2000) await pause();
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
