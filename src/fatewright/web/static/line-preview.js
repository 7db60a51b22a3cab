// Shows what the server understands of a line while it is typed, in a form's [data-preview].

import { filled } from "./answers.js";

const PAUSE = 150;

// Each form's newest question, and the newest answer, which is put back after the form is drawn again.
const previews = new WeakMap();
let asked = 0;
let timer = 0;

const outputs = () => [...document.querySelectorAll("form [data-preview]")];
const typedIn = (form) => [...form.querySelectorAll("[required]")].every((field) => field.value.trim());

function draw(output) {
  const { lines = [], refused = false } = previews.get(output.form) ?? {};
  if (output.value !== lines.join("\n")) output.value = lines.join("\n");
  output.hidden = !lines.length;
  output.classList.toggle("reason", refused);
}

// Returns the function to call with each message from the server.
export function startPreviews(tell) {
  function ask() {
    for (const output of outputs()) {
      const { form } = output;
      const command = typedIn(form) && filled(JSON.parse(form.querySelector("[data-send]").dataset.send), form);
      const id = `preview-${++asked}`;
      previews.set(form, command ? { ...previews.get(form), id } : {});
      if (command) tell({ type: "preview", id, command });
      draw(output);
    }
  }
  function askSoon() {
    clearTimeout(timer);
    timer = setTimeout(ask, PAUSE);
  }
  for (const kind of ["input", "reset"]) {
    document.addEventListener(kind, ({ target }) => target.closest("form")?.querySelector("[data-preview]") && askSoon());
  }
  return (message) => {
    for (const output of outputs()) {
      if (message.id && message.id === previews.get(output.form)?.id) previews.set(output.form, message);
      draw(output);
    }
    // The same line can make something else once the table has changed.
    if (message.type === "view") askSoon();
  };
}
