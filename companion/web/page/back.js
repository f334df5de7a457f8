// Flet adds to the browser's history on every move. This keeps the history a trail, as in a phone
// app: going to a screen that is behind you goes back to it. `ui/routes.py` keeps the same trail.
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
  addEventListener("popstate", () => arrive(route(location.href)));

  history.pushState = (state, title, url) => {
    const to = route(url), from = trail.at(-1), behind = trail.length - 1 - trail.indexOf(to);
    if (trail.includes(to)) {
      if (behind) history.go(-behind);
    } else if (from.includes("/new") && !to.startsWith(from)) {
      trail.pop();
      history.replaceState(state, title, url);
    } else {
      push(state, title, url);
    }
    arrive(to);
  };
})();
