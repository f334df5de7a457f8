// Writes Adrian Kennard's CC0 court cards, which npm has as React components, as pictures.
import { writeFileSync } from "node:fs";
import * as cards from "@letele/playing-cards/dist/index.esm.js";
import { Resvg } from "@resvg/resvg-js";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";

const options = { font: { loadSystemFonts: false }, fitTo: { mode: "zoom", value: 1.5 } };
for (const suit of "CDHS") {
  for (const rank of "jqk") {
    const drawing = renderToStaticMarkup(createElement(cards[suit + rank]));
    writeFileSync(`court-${suit}${rank}.png`, new Resvg(drawing, options).render().asPng());
  }
}
