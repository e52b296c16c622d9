// Loads the page again if it fails to start, and then says that the chat's buttons work.
//
// It is put into the page itself, on one line, and must run in browsers too old for the rest.

(() => {
  const RETRIES = 2;
  const root = document.documentElement;
  let failed = false;

  function giveUp() {
    root.setAttribute("data-failed", "");
  }

  function retry() {
    if (failed || root.hasAttribute("data-started")) return;
    failed = true;
    const retries = Number(history.state) || 0;
    if (retries >= RETRIES) return giveUp();
    history.replaceState(retries + 1, "");
    setTimeout(() => location.reload(), 1000);
  }

  if (!(window.HTMLDialogElement && "at" in Array.prototype)) {
    failed = true;
    giveUp();
  }
  addEventListener("error", (event) => event.target instanceof Image || retry(), true);
  addEventListener("unhandledrejection", retry);
  setTimeout(() => document.readyState === "complete" || retry(), 20000);
  addEventListener("click", (event) => {
    if (event.target === document.getElementById("again")) location.reload();
  });
})();
