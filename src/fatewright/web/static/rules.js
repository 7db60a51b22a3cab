// Choosing the rules: each tick asks the server again which hacks still fit.

import "./fields.js";
import { morph } from "./morph.js";

const form = document.getElementById("rules");
let latest = 0;

document.getElementById("ticks").addEventListener("change", async ({ currentTarget: ticks }) => {
  const asked = ++latest;
  const answer = await fetch(location.pathname, { method: "POST", body: new URLSearchParams(new FormData(form)) });
  const page = new DOMParser().parseFromString(await answer.text(), "text/html");
  if (answer.ok && asked === latest) morph(ticks, page.getElementById("ticks").innerHTML);
});
