// Flet adds to the browser's history on every move. This keeps the history a trail, as in a phone
// app: going to a screen that is behind you goes back to it. `ui/shell/navigator.py` does the same.
(() => {
  const route = (url) => new URL(url, location.href).hash.slice(1) || "/";
  const push = history.pushState.bind(history);
  let trail = JSON.parse(sessionStorage.getItem("trail") ?? "[]");

  function arrive(to) {
    const place = trail.indexOf(to);
    trail = place < 0 ? [...trail, to] : trail.slice(0, place + 1);
    sessionStorage.setItem("trail", JSON.stringify(trail));
  }

  if (trail.at(-1) !== route(location.href)) trail = [];
  arrive(route(location.href));

  // Going back takes a moment. Later moves wait for it, and the app, which asked, is not told.
  let landed = null, moves = Promise.resolve();
  addEventListener("popstate", (event) => {
    if (!landed) return arrive(route(location.href));
    event.stopImmediatePropagation();
    landed();
  });

  const main = ["/history", "/players", "/tab", "/league", "/more"];
  const isForm = (step) => step.includes("/new") || step.startsWith("/receive");
  const replaces = (to, step) => to === step
    || (main.includes(to) && main.includes(step))
    || (isForm(step) && !to.startsWith(step) && !to.startsWith("/how/"))
    || ((step.startsWith("/table/") || step === "/next") && /^\/table\/\d+$/.test(to));

  async function move(state, title, url) {
    const to = route(url), place = trail.findIndex((step) => replaces(to, step));
    if (place < 0) return push(state, title, url), arrive(to);
    if (place < trail.length - 1) {
      await new Promise((done) => { landed = done; setTimeout(done, 1000); history.go(place + 1 - trail.length); });
      landed = null;
    }
    if (trail[place] !== to) history.replaceState(state, title, url);
    trail = trail.slice(0, place);
    arrive(to);
  }

  history.pushState = (...where) => void (moves = moves.then(() => move(...where)).catch(() => {}));
})();
