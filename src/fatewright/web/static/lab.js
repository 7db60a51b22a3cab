// The fights take seconds to work out, so they arrive after the rest of the lab.
const waiting = document.querySelector("[data-loads]");
if (waiting) {
  const status = waiting.querySelector("[role=status]");
  try {
    const answer = await fetch(waiting.dataset.loads);
    if (answer.ok) waiting.outerHTML = await answer.text();
    else if (answer.status === 429) status.textContent = "The lab is busy. Reload this page in a minute.";
    else status.textContent = "The fights could not be worked out. Reload this page to try again.";
  } catch {
    status.textContent = "The server did not answer. Reload this page to try again.";
  }
}
