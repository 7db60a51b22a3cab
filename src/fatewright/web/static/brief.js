// A very long name is cut short wherever it is mentioned, so that the sentence around it can still be read.
// The page does it, since any rule may put a name into any sentence. The name is whole in its own panel, and in every field.
// The TV loads this, so it keeps to what Chromium 79 has.

const TAIL = 8;

// The end is kept, since that is where like names differ.
function cut(name, most) {
  const letters = [...name];
  const start = letters.slice(0, most - TAIL).join("").replace(/\s+\S{0,8}$/, "");
  return `${start}… ${letters.slice(-TAIL).join("").replace(/^\S*\s+/, "")}`;
}

export function abbreviate(root) {
  const listed = root.querySelector("[data-long-names]") || document.querySelector("[data-long-names]");
  const names = JSON.parse(listed ? listed.dataset.longNames : "[]").sort(([a], [b]) => b.length - a.length);
  if (!names.length) return;
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const { data: whole, parentElement: holder } = text;
    if (holder && holder.closest("textarea, .kept")) continue;
    if (holder && holder.id === "panel-title" && names.some(([name]) => name === whole)) continue;
    const brief = names.reduce((words, [name, most]) => words.split(name).join(cut(name, most)), whole);
    if (brief === whole) continue;
    text.data = brief;
    if (holder && !holder.title) holder.title = whole.trim();
  }
}
