// Single-key shortcuts. They can be turned off, since speech input presses them by accident.

import { stepThroughCards } from "./focus.js";

const TYPING = "textarea, select, input:not([type=checkbox], [type=radio])";
const off = () => Boolean(localStorage.getItem("no-shortcuts"));

export function shortcuts(given) {
  const actions = { j: () => stepThroughCards(1), k: () => stepThroughCards(-1), ...given };
  document.addEventListener("keydown", (event) => {
    const { key, target, ctrlKey, metaKey, altKey, shiftKey } = event;
    // Caps Lock must not turn one shortcut into another.
    const action = actions[shiftKey ? key.toUpperCase() : key.toLowerCase()];
    if (!action || ctrlKey || metaKey || altKey || off() || target.matches(TYPING) || target.closest("dialog:not(#sheet)")) return;
    event.preventDefault();
    action();
  });
}

document.addEventListener("panel-shown", () => {
  const box = document.getElementById("shortcuts");
  if (box) box.checked = !off();
});
document.addEventListener("change", ({ target }) => {
  if (target.id === "shortcuts") localStorage.setItem("no-shortcuts", target.checked ? "" : "on");
});
