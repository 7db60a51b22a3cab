// The TV page. It only listens.

import { abbreviate } from "./brief.js";
import { Connection } from "./connection.js";
import { morph } from "./morph.js";

const DESIGNED_FOR = 1200;
const SMALLEST = 0.4;

const notice = document.getElementById("connection");

function fit() {
  document.body.style.setProperty("--large", Math.max(innerWidth / DESIGNED_FOR, 0.7));
  for (const column of document.querySelectorAll("#cast, .middle")) {
    for (let scale = 1; scale >= SMALLEST; scale -= 0.05) {
      column.style.setProperty("--fit", scale);
      if (column.scrollHeight <= column.clientHeight + 1) break;
    }
  }
}

new Connection(`${location.pathname}/socket`, {
  opened: () => (notice.hidden = true),
  lost(forGood) {
    // Loading it again shows the server's reason, and nothing of the game.
    if (forGood) return location.reload();
    Object.assign(notice, { hidden: false, textContent: "Cannot reach the table. Trying again." });
  },
  received({ fragments }) {
    if (!fragments) return;
    for (const [id, html] of Object.entries(fragments)) morph(document.getElementById(id), html, abbreviate);
    fit();
  },
});

addEventListener("resize", fit);
fit();
