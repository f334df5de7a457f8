// A dialog of the page's own, for what a browser allows only in the page or straight from a tap.
export const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

// `fill` is given the function that closes it with an answer, and returns its contents.
export function dialog(fill, cancel, cancelled) {
  const shown = element("dialog", { className: "chalk" });
  return new Promise((answer) => {
    shown.onclose = () => answer(cancelled);
    shown.append(...fill(answer), element("button", { textContent: cancel, onclick: () => shown.close() }));
    document.body.append(shown);
    shown.showModal();
  }).finally(() => shown.remove());
}
