// The chat: sending, a draft that outlives a reload, and the count of what has not been read.

import { announce } from "./announce.js";

const chat = document.getElementById("chat");
const tab = document.querySelector('nav [data-tab="chat"]');
const [DRAFT, READ] = ["draft", "read"].map((what) => `${what} ${location.pathname}`);

const fields = () => document.getElementById("say").elements;
const theirsAfter = (time) => [...chat.querySelectorAll(".said:not(.mine)")].filter((one) => Number(one.dataset.key) > time);
const newest = () => Number(chat.querySelector(".said")?.dataset.key ?? 0);

let draft = JSON.parse(sessionStorage.getItem(DRAFT)) ?? { text: "", to: "" };
let heard = newest();

function keepDraft() {
  draft = { text: fields().text.value, to: fields().to.value };
  sessionStorage.setItem(DRAFT, JSON.stringify(draft));
}

// If the other person leaves, a half-typed whisper must not turn into something said to everyone.
function keepRecipient() {
  const { to } = fields();
  to.value = draft.to;
  if (to.value !== draft.to) to.add(new Option("Whisper to someone who has left", draft.to, false, true));
}

export function markUnread() {
  if (chat.getClientRects().length && !document.hidden) localStorage.setItem(READ, newest());
  const unread = theirsAfter(Number(localStorage.getItem(READ)));
  const mark = tab.querySelector(".unread");
  Object.assign(mark, { hidden: !unread.length, textContent: unread.length, ariaLabel: `${unread.length} unread` });
}

export function showChat() {
  keepRecipient();
  theirsAfter(heard).reverse().forEach((one) => announce(one.textContent));
  heard = Math.max(heard, newest());
  markUnread();
}

// `send` resolves with whether the command was taken.
export function startChat(send) {
  fields().text.value = draft.text;
  showChat();
  chat.addEventListener("input", keepDraft);
  document.addEventListener("visibilitychange", markUnread);
  chat.addEventListener("submit", async () => {
    const { text, to } = draft;
    if (!text.trim()) return;
    // The box is emptied at once, so that the next line can be typed while this one travels.
    fields().text.value = "";
    keepDraft();
    chat.querySelector(".talk").scrollTop = 0;
    if (await send({ do: "say", text, to: to || null })) return;
    fields().text.value = `${text} ${draft.text}`.trim();
    keepDraft();
  });
}
