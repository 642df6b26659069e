// A blocking script, so that a chosen theme is there before the first paint.
try {
  const saved = JSON.parse(localStorage.getItem("tidehall") ?? "{}");
  document.documentElement.dataset.theme = saved.theme ?? "auto";
} catch {
  // Without storage the system's theme applies.
}
