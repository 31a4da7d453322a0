// Keeps a draft until the server has it, and the reader's place while the page changes around them.

let submitted, playing;

const draft = () => document.getElementById("draft");
const slot = () => `draft:${draft().dataset.chat}`;

// The key is kept with the words, so that sending them again after a reload makes no second copy.
function save() {
  sessionStorage.setItem(slot(), JSON.stringify({ text: draft().value, key: draft().form.elements.key.value }));
}

function restore() {
  const kept = draft() && JSON.parse(sessionStorage.getItem(slot()));
  if (kept?.text) (draft().value = kept.text), (draft().form.elements.key.value = kept.key);
  const [address, top] = JSON.parse(sessionStorage.getItem("queue")) ?? [];
  if (address === queueAddress()) document.getElementById("queue").scrollTop = top;
}

function queueAddress() {
  const query = new URLSearchParams(location.search);
  query.delete("until");
  return `${query}`;
}

function showNewest() {
  document.getElementById("thread").scrollTop = 0;
}

document.addEventListener("input", ({ target }) => target === draft() && save());
document.addEventListener("play", ({ target }) => (playing = target), true);
document.addEventListener("scroll", ({ target }) => target.id === "queue" && sessionStorage.setItem("queue", JSON.stringify([queueAddress(), target.scrollTop])), true);
document.addEventListener("submit", ({ target }) => {
  submitted = target.id === "composer" ? draft().value : null;
  if (submitted) showNewest(); // where a colleague's reply will appear, if this one is held back
});

document.addEventListener("keydown", (event) => {
  if (event.target === draft() && event.key === "Enter" && (event.ctrlKey || event.metaKey)) document.getElementById("send")?.click();
});

document.addEventListener("page:changed", ({ detail }) => {
  if (detail === document.body) {
    // Only an accepted form replaces the whole page. Words typed while it was on its way stay.
    if (submitted && draft()) {
      const { text = "" } = JSON.parse(sessionStorage.getItem(slot())) ?? {};
      draft().value = text.startsWith(submitted) ? text.slice(submitted.length).trimStart() : text;
      save();
      draft().focus();
    }
    submitted = null;
    restore();
  } else if (detail.id === "thread" && draft()?.value) showNewest();
  if (playing && !playing.paused && !playing.isConnected) {
    document.querySelector(`audio[src="${playing.getAttribute("src")}"]`)?.replaceWith(playing);
  }
});

restore();
