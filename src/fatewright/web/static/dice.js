// Real dice: while this is on, every roll first asks what fell on the table.

const prompt = document.getElementById("dice");
const field = prompt.querySelector("input");

export function toggleRealDice(on = !document.body.classList.contains("typing-dice")) {
  document.body.classList.toggle("typing-dice", on);
  localStorage.setItem("real-dice", on ? "on" : "");
}

// Resolves with the command, its dice added if any were typed, or with null if the roll is called off.
export async function withDice(command, label, slip = "") {
  if (!document.body.classList.contains("typing-dice") || command.roll === "later") return command;
  prompt.querySelector("h3").textContent = label;
  Object.assign(prompt.querySelector(".problem"), { textContent: slip, hidden: !slip });
  prompt.returnValue = field.value = "";
  prompt.showModal();
  await new Promise((resolve) => prompt.addEventListener("close", resolve, { once: true }));
  if (!prompt.returnValue) return null;
  return prompt.returnValue === "typed" ? { ...command, dice: field.value } : command;
}

toggleRealDice(Boolean(localStorage.getItem("real-dice")));
