// A busy page gets the second tap of a double tap late, when another key may lie under it.
// Only the browser knows when the finger really came down, so that tap is dropped here.
(() => {
  const DOUBLE = 300, LATE = 100, NEAR = 30; // milliseconds, milliseconds and pixels
  let last = null;
  let dropping = false;

  const drop = (event) => {
    if (dropping) {
      event.stopImmediatePropagation();
      event.preventDefault();
    }
  };

  addEventListener("pointerdown", (event) => {
    const isSecond = last !== null && event.timeStamp - last.timeStamp < DOUBLE
      && Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < NEAR;
    dropping = isSecond && performance.now() - event.timeStamp > LATE;
    last = event;
    drop(event);
  }, true);
  addEventListener("pointerup", drop, true);
  addEventListener("click", (event) => {
    if (event.detail > 0) drop(event); // a key press or a screen reader has no count
    dropping = false;
  }, true);
})();
