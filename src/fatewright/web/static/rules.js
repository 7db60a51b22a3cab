// Choosing the rules: each tick asks the server again which hacks still fit.

import { morph } from "./morph.js";

const form = document.getElementById("rules");
let latest = 0;

document.getElementById("ticks").addEventListener("change", async ({ currentTarget: ticks }) => {
  const asked = ++latest;
  const answer = await fetch(location.pathname, { method: "POST", body: new URLSearchParams(new FormData(form)) });
  const page = new DOMParser().parseFromString(await answer.text(), "text/html");
  if (answer.ok && asked === latest) morph(ticks, page.getElementById("ticks").innerHTML);
});

document.getElementById("upload").addEventListener("change", async ({ target: { files } }) => {
  if (files.length) form.elements.house.value = decoded(new Uint8Array(await files[0].arrayBuffer()));
});

function decoded(bytes) {
  const marks = { "255,254": "utf-16le", "254,255": "utf-16be" };
  try {
    return new TextDecoder(marks[bytes.slice(0, 2)] ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}
