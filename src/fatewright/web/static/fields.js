// Fields that need a little help: long lists to search, and files to read into a text box.

export function search(box) {
  const words = box.value.toLowerCase().split(/\s+/);
  for (const option of box.closest(".searched").querySelectorAll("label.chip, .offer")) {
    const text = ` ${option.textContent.trim().replace(/\s+/g, " ").toLowerCase()} `;
    // A number is matched whole, so that CR 1 does not find CR 10.
    const fits = words.every((word) => text.includes(/^[\d/]+$/.test(word) ? ` ${word} ` : word));
    option.hidden = !fits && !option.control?.checked;
  }
}

function decoded(bytes) {
  const marks = { "255,254": "utf-16le", "254,255": "utf-16be" };
  try {
    return new TextDecoder(marks[bytes.slice(0, 2)] ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

document.addEventListener("input", ({ target }) => "search" in target.dataset && search(target));
document.addEventListener("change", async ({ target: { dataset, files, form } }) => {
  if (!dataset.fills || !files.length) return;
  const field = form.elements[dataset.fills];
  field.value = decoded(new Uint8Array(await files[0].arrayBuffer()));
  field.dispatchEvent(new Event("input", { bubbles: true }));
});
