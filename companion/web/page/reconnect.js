// While its socket is down Flet draws a white page. Holding back its frames keeps the last score up.
(() => {
  const nextFrame = requestAnimationFrame;
  const banner = Object.assign(document.createElement("p"), { id: "reconnecting", role: "status" });
  banner.append(Object.assign(document.createElement("span"), { textContent: swedish ? "Återansluter…" : "Reconnecting…" }));
  let held = null, resuming;

  window.requestAnimationFrame = (draw) => nextFrame((now) => (held ? held.push(draw) : draw(now)));

  function hold() {
    clearTimeout(resuming);
    resuming = null;
    held ??= [];
    document.body.append(banner);
  }

  function resume() {
    for (const draw of held.splice(0)) nextFrame(draw);
    held = resuming = null;
    banner.remove();
  }

  window.WebSocket = class extends WebSocket {
    constructor(...given) {
      super(...given);
      this.addEventListener("close", () => clientRuns && hold());
      this.addEventListener("message", () => held && (resuming ??= setTimeout(resume, 300))); // the fresh screen follows
    }
  };
})();
