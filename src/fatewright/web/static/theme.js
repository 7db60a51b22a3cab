// Light or dark. This is a plain script in the head, not a module, so that it runs before anything is painted.
// The TV loads this, so it keeps to what Chromium 79 has.
{
  const system = matchMedia("(prefers-color-scheme: dark)");
  const usual = () => (system.matches ? "dark" : "light");
  const { dataset } = document.documentElement;
  const paint = () => (dataset.theme = localStorage.getItem("theme") || usual());

  paint();
  system.addEventListener("change", paint);
  addEventListener("storage", paint);
  document.addEventListener("click", ({ target }) => {
    if (!target.closest("[data-theme-switch]")) return;
    const wanted = dataset.theme === "dark" ? "light" : "dark";
    // Switching back to the system's theme is the way to follow it again.
    if (wanted === usual()) localStorage.removeItem("theme");
    else localStorage.setItem("theme", wanted);
    paint();
  });
}
