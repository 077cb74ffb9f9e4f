// Brings the page's figures up to date while it waits for a job or for events. Every page also works without this.
const PAUSE_MS = 2000;

async function refresh() {
  const wanted = document.querySelector("[data-waiting], #live:checked");
  if (!wanted || document.hidden) {
    return;
  }
  const response = await fetch(location.href);
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  const parts = [...document.querySelectorAll("[data-refresh]")];
  // Nothing moves under the keyboard's focus, or while text is selected.
  if (parts.some((part) => part.contains(document.activeElement)) || !getSelection().isCollapsed) {
    return;
  }
  for (const part of parts) {
    const replacement = fresh.getElementById(part.id);
    if (replacement && !replacement.isEqualNode(part)) {
      part.replaceWith(replacement);
    }
  }
}

function later() {
  setTimeout(() => refresh().then(later, later), PAUSE_MS);
}

later();
