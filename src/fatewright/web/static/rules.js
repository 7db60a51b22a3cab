// Choosing the rules: each tick asks the server again which hacks still fit.

import { draftOf, restoreDrafts } from "./drafts.js";
import "./fields.js";
import { morph } from "./morph.js";
import { post } from "./page-forms.js";

const form = document.getElementById("rules");
const ticks = document.getElementById("ticks");
let latest = 0;

async function askWhatFits() {
  const asked = ++latest;
  const { answer, page } = (await post(form)) ?? {};
  if (!answer?.ok || asked !== latest) return;
  morph(ticks, page.getElementById("ticks").innerHTML);
  restoreDrafts();
}

ticks.addEventListener("change", askWhatFits);
if (draftOf(form)) askWhatFits();
