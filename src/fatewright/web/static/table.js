// The table page. It knows no rule: it shows what the server sends, and sends what is tapped.

import { announce, announceNews } from "./announce.js";
import { edited, filled, snapshot } from "./answers.js";
import { abbreviate } from "./brief.js";
import { markUnread, showChat, startChat } from "./chat.js";
import { Connection } from "./connection.js";
import { toggleRealDice, withDice } from "./dice.js";
import { search } from "./fields.js";
import { focusNow, focusOn, keepingFocus } from "./focus.js";
import { shortcuts } from "./keys.js";
import { morph } from "./morph.js";
import { Pieces } from "./pieces.js";

const $ = (selector) => document.querySelector(selector);
const dialog = $("#sheet");
const refusal = $("#refusal");

const FRAGMENTS = ["header", "pause", "now", "cast", "scene", "log", "chat", "panel"];
const pieces = new Pieces();

let panel = [];
let calls = [];
let retry = null;
let refused = null;
// What a form was showing when its first key was typed, so that newer words are never overwritten unseen.
const seen = new WeakMap();

const awaited = new Set(["view"]);

function waitFor(what, waiting = true) {
  awaited[waiting ? "add" : "delete"](what);
  document.body.ariaBusy = awaited.size > 0;
}

const connection = new Connection(`${location.pathname}/socket`, {
  opened() {
    $("#connection").hidden = true;
    if (panel.length) connection.tell({ type: "panel", panel });
  },
  lost(forGood) {
    // Loading it again shows the server's reason, and nothing of the game.
    if (forGood) return location.reload();
    $("#connection").hidden = false;
    $("#connection").textContent = "Cannot reach the table. Trying again; nothing is lost.";
    waitFor("view");
  },
  received(message) {
    if (message.type === "view") show(message);
    if (message.type === "fault" && panel.length) openPanel([]);
    if (message.message) refuse(message);
  },
});

function show({ pieces: news, panel: about, calls: latest }) {
  const { panel: panelHtml, ...fragments } = pieces.assemble(news, FRAGMENTS);
  const called = latest.filter((call) => !calls.includes(call));
  keepingFocus(() => {
    for (const [id, html] of Object.entries(fragments)) morph(document.getElementById(id), html, abbreviate);
    if (panelHtml !== undefined && panel.length && String(about) === String(panel)) showPanel(panelHtml);
    if (called.length && !document.activeElement.matches("input, textarea")) openTab("now");
  });
  announceNews(called);
  showChat();
  calls = latest;
  $('nav [data-tab="now"]').classList.toggle("calling", calls.length > 0);
  document.title = `${calls.length ? "● " : ""}${$("h1").textContent} · Fatewright`;
  if (String(about) === String(panel)) waitFor("view", false);
}

function showPanel(html) {
  if (!html) return openPanel([]);
  const fresh = $("#panel").dataset.about !== String(panel);
  if (fresh) $("#panel").replaceChildren();
  $("#panel").dataset.about = panel;
  morph($("#panel"), html, abbreviate);
  dialog.querySelectorAll("[data-search]").forEach(search);
  if (!dialog.open) dialog.showModal();
  if (fresh) dialog.scrollTop = 0;
  if (fresh) focusOn($(panel[0] === "new-character" ? "#panel input" : "#panel-title"));
  document.dispatchEvent(new Event("panel-shown"));
}

function openPanel(wanted) {
  // Leaving a field is what commits it.
  if (dialog.contains(document.activeElement)) document.activeElement.blur();
  panel = wanted;
  waitFor("view");
  connection.tell({ type: "panel", panel });
  if (panel.length) return dismiss();
  dialog.close();
  if (dialog.contains(document.activeElement) || document.activeElement === document.body) focusNow();
  document.body.append(refusal);
  delete $("#panel").dataset.about;
}

function openTab(tab) {
  scrollTo(0, 0);
  $(".middle").scrollTo(0, 0);
  document.body.dataset.tab = tab;
  document.querySelectorAll("nav button").forEach((button) => (button.ariaPressed = button.dataset.tab === tab));
  markUnread();
}

function goTo(part) {
  if (dialog.open) openPanel([]);
  openTab(part);
  if (part === "now") focusNow();
  else focusOn(part === "chat" ? $("#say input") : document.getElementById(part), { scroll: true });
}

function refuse({ message, forceable }, again, label = "Allow anyway") {
  (dialog.open ? dialog : document.body).append(refusal);
  refusal.querySelector("p").textContent = message;
  retry = forceable ? again : null;
  Object.assign($("#force"), { hidden: !retry, textContent: label });
  refusal.hidden = false;
  // A field keeps the focus, so that it can be put right.
  if (retry && !document.activeElement.matches("input, textarea, select")) {
    refused = document.activeElement;
    focusOn(refusal);
  }
}

function dismiss() {
  if (refusal.contains(document.activeElement)) focusOn(refused);
  refusal.hidden = true;
}

async function send(source) {
  const form = source.closest("form");
  const offer = JSON.parse(source.dataset.send);
  const command = filled(offer, form);
  if (!command || awaited.has(source) || !source.isConnected) return;
  const then = form && seen.get(form);
  const shown = then?.watches && then.watches === offer.shown.watches && !then.watches.startsWith("#p") ? then : offer.shown;
  await (offer.rolls ? roll(source, form, command, shown) : deliver(source, form, command, shown));
}

async function roll(source, form, command, shown, slip) {
  const asking = withDice(command, source.textContent, slip);
  waitFor(source, !$("#dice").open);
  const ready = await asking;
  if (!ready) return;
  const answer = await deliver(source, form, ready, shown);
  if (answer.type === "done") return document.activeElement.matches("input") || dialog.open ? openTab("now") : goTo("now");
  if (answer.rule !== "malformed" || ready.dice === undefined) return;
  dismiss();
  await roll(source, form, command, shown, answer.message);
}

async function deliver(source, form, command, shown) {
  const typed = form && snapshot(form);
  const from = dialog.contains(source) && !source.closest("[data-stay]") ? panel : null;
  waitFor(source);
  dismiss();
  const answer = await connection.command(command, shown);
  waitFor(source, false);
  if (form) seen.delete(form);
  if (answer.type === "refused") {
    const { appeal } = JSON.parse(source.dataset.send);
    if (answer.rule === "stale" && source === form) offerToOverwrite(form);
    else if (appeal) refuse({ ...answer, forceable: true }, () => deliver(source, null, appeal, {}), "Ask the GM");
    else refuse(answer, () => deliver(source, form, { ...command, force: true }, shown));
    return answer;
  }
  // Whatever was typed while the command was on its way stays in its box.
  if (form && snapshot(form) === typed) form.reset();
  else if (source === form && !form.contains(document.activeElement)) send(form);
  if (answer.open.length) openPanel(answer.open);
  else if (from === panel) openPanel([]);
  return answer;
}

function offerToOverwrite(form) {
  const theirs = form.elements[0].defaultValue;
  const now = theirs ? ` It now reads “${theirs.slice(0, 200)}”.` : "";
  const message = `Someone changed this while you were typing.${now} Yours is still in the box.`;
  refuse({ message, forceable: true }, () => send(form), "Use mine");
}

function copy(field, button) {
  // The clipboard API is missing over plain HTTP.
  field.select();
  button.textContent = document.execCommand("copy") ? "Copied" : "Copy it from the box";
  announce(button.textContent);
}

document.addEventListener("click", (event) => {
  if (event.target === dialog) return openPanel([]);
  const button = event.target.closest("button, [data-go]");
  if (!button || button.closest("#dice, #say, form[method=post]")) return;
  event.preventDefault();
  const { dataset } = button;
  // The second tap of a double tap would land on whatever took the first one's place.
  if (event.detail > 1 && (dataset.send || dataset.panel)) return;
  if (dataset.send) send(button);
  else if (dataset.panel) openPanel(JSON.parse(dataset.panel));
  else if (dataset.tab) openTab(dataset.tab);
  else if (dataset.go) goTo(dataset.go);
  else if ("realDice" in dataset) toggleRealDice();
  else if (dataset.copy) copy(document.getElementById(dataset.copy), button);
  else if (button.id === "close") openPanel([]);
  else if (button.id === "dismiss") dismiss();
  else if (button.id === "force") retry();
});

startChat(async (command) => {
  const answer = await connection.command(command, {});
  if (answer.type === "refused") refuse(answer);
  return answer.type === "done";
});

shortcuts({
  n: () => goTo("now"),
  c: () => goTo("cast"),
  s: () => goTo("scene"),
  l: () => goTo("log"),
  t: () => goTo("chat"),
  P: () => send($("#ask-pause")),
  m: () => openPanel(["menu", "", ""]),
  "?": () => openPanel(["keys", "", ""]),
});

document.addEventListener("keydown", (event) => {
  // Escape puts away one thing at a time, the newest first.
  if (event.key === "Escape" && !refusal.hidden && !$("dialog[open]:not(#sheet)")) {
    event.preventDefault();
    return dismiss();
  }
  const field = event.target;
  // A key that is held down would press whatever takes this button's place.
  if (event.key === "Enter" && event.repeat && field.matches("button")) return event.preventDefault();
  if (event.key !== "Enter" || event.isComposing || !field.matches("form:not([method], #say) input")) return;
  event.preventDefault();
  if (field.form.dataset.send) return [...field.form.elements].some(edited) && send(field.form);
  // Enter acts only where there is no doubt which button it means.
  const takers = [...field.form.querySelectorAll("button[data-send]")].filter((button) =>
    JSON.parse(button.dataset.send).asks.includes(field.name),
  );
  if (takers.length === 1) send(takers[0]);
});

document.addEventListener("input", ({ target: { form } }) => {
  const source = form?.dataset.send ? form : form?.querySelector("[data-send]");
  if (source && !seen.has(form)) seen.set(form, JSON.parse(source.dataset.send).shown);
});
// A field commits when it is left. Several that make one thing commit together, when the last is left.
document.addEventListener("change", ({ target }) => {
  // A tick commits at once: Safari gives a checkbox no focus, so it is never left.
  const alone = target.form?.elements.length === 1 || target.dataset.kind === "picks";
  if (target.form?.dataset.send && alone && edited(target)) send(target.form);
});
document.addEventListener("focusout", ({ target: { form }, relatedTarget }) => {
  if (!form?.dataset.send || form.elements.length === 1 || form.contains(relatedTarget)) return;
  if (form.isConnected && form.checkValidity() && [...form.elements].some(edited)) send(form);
});
// An unfolded way to do something is ready for its name.
document.addEventListener("toggle", ({ target }) => target.matches(".way[open]") && target.querySelector("input")?.focus(), true);
document.addEventListener("submit", (event) => event.target.hasAttribute("method") || event.preventDefault());
dialog.addEventListener("cancel", (event) => {
  event.preventDefault();
  openPanel([]);
});
