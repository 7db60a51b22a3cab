// Uploads a portrait. It is redrawn small first, which also leaves behind whatever a camera wrote into the file.

const LONGEST_SIDE = 512;
const MOST_BYTES = 30_000_000;

async function shrunk(file) {
  if (file.size > MOST_BYTES) throw new Error(`That file is over ${MOST_BYTES / 1e6} MB. Use a smaller picture.`);
  const picture = await createImageBitmap(file).catch(() => {
    throw new Error("That is not a picture that this browser can read. Use a PNG, JPEG, GIF or WebP.");
  });
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const [width, height] = [picture.width, picture.height].map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = Object.assign(canvas.getContext("2d"), { imageSmoothingQuality: "high", fillStyle: "white" });
  // JPEG has no transparency, which would otherwise come out black.
  pen.fillRect(0, 0, width, height);
  pen.drawImage(picture, 0, 0, width, height);
  return new Promise((done) => canvas.toBlob(done, "image/jpeg", 0.85));
}

async function upload(file, character) {
  const body = await shrunk(file);
  const address = `${location.pathname}/portraits?${new URLSearchParams({ character })}`;
  const answer = await fetch(address, { method: "POST", body }).catch(() => null);
  if (answer?.ok) return;
  const said = await answer?.json().catch(() => null);
  throw new Error(said?.message ?? "The table could not be reached. Choose the picture again.");
}

document.addEventListener("change", async ({ target: field }) => {
  if (!field.dataset.portrait || !field.files.length) return;
  // A custom validity outlasts the redrawing of the panel.
  field.setCustomValidity("");
  try {
    await upload(field.files[0], field.dataset.portrait);
  } catch (error) {
    field.setCustomValidity(error.message);
    field.reportValidity();
  }
  field.value = "";
});
