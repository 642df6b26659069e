// A blocking script, so that a chosen theme is there before the first paint.
try {
  // The key of lib/preferences.js, which a script that is no module cannot import.
  const key = `${document.currentScript?.dataset.housePath} tidehall`.trim();
  const saved = JSON.parse(localStorage.getItem(key) ?? "{}");
  document.documentElement.dataset.theme = saved.theme ?? "auto";
} catch {
  // Without storage the system's theme applies.
}
