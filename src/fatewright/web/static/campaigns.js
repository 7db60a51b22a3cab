// A campaign file that is dropped on the home page, or chosen there, becomes a game.

const picker = document.querySelector("#campaign-file");
const status = document.querySelector("#campaign-status");

function say(text) {
  status.textContent = text;
  status.scrollIntoView({ block: "nearest" });
}

async function bringIn(file) {
  if (!file) return;
  say(`Importing ${file.name}…`);
  try {
    const answer = await fetch("/import", { method: "POST", body: file });
    if (answer.ok) location.assign(answer.headers.get("location"));
    // A proxy's own refusal is a page of HTML.
    else say(answer.headers.get("content-type")?.startsWith("text/plain") ? await answer.text() : `The server refused it (${answer.status}). Tell whoever runs it.`);
  } catch {
    say("The server did not answer. Reload this page, and import the file again if the game is not here.");
  }
}

document.querySelector("#choose-campaign").addEventListener("click", () => picker.click());
picker.addEventListener("change", () => {
  bringIn(picker.files[0]);
  picker.value = "";
});
document.addEventListener("dragover", (event) => event.preventDefault());
document.addEventListener("drop", (event) => {
  event.preventDefault();
  bringIn(event.dataTransfer.files[0]);
});
