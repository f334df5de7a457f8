// Flet adds to the browser's history on every move. This keeps the history a trail, as in a phone
// app. Each address comes with the one that Back leads to, which `ui/shell/navigator.py` decides.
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

  function placeAfter(behind) {
    const known = trail.includes(behind) || behind === "none" || behind === "/";
    return known ? trail.indexOf(behind) + 1 : trail.length;
  }

  async function move(state, title, address) {
    const [url, behind] = String(address).split("?after=");
    const to = route(url), place = placeAfter(behind);
    if (place === trail.length) return push(state, title, url), arrive(to);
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
