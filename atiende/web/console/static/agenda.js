// A form with `data-leads` chooses what the page shows. When it changes, each element with an id
// and `data-follows` is fetched afresh, and whatever was typed elsewhere stays.

let latest = 0;

async function follow(form) {
  const address = `${form.getAttribute("action")}?${new URLSearchParams(new FormData(form))}`;
  const mine = ++latest;
  // Until the answer comes, what would be sent is not what was chosen.
  const waiting = document.querySelectorAll("form[method=post]:has([data-follows])");
  for (const other of waiting) other.setAttribute("aria-busy", "true");
  let page;
  try {
    const response = await fetch(address, { headers: { "X-Scripted": "1" } });
    if (response.redirected) return location.assign(address);
    if (response.ok) page = new DOMParser().parseFromString(await response.text(), "text/html");
  } catch {
    const toast = document.getElementById("toast");
    toast.textContent = toast.dataset.notSent;
    addEventListener("online", () => follow(form), { once: true });
  }
  if (!page || mine !== latest) return;
  history.replaceState(null, "", address);
  document.getElementById("toast").textContent = "";
  for (const element of document.querySelectorAll("[data-follows]")) {
    const fresh = page.getElementById(element.id);
    if (fresh && !(form.contains(element) && element.contains(document.activeElement))) element.replaceWith(fresh);
  }
  for (const other of waiting) other.removeAttribute("aria-busy");
}

document.addEventListener("change", ({ target }) => {
  const form = target.form;
  if (form?.matches("[data-leads]") && form.checkValidity()) follow(form);
  // A time is either picked or typed.
  if (target.name === "start" && form.elements.other) form.elements.other.value = "";
  if (target.name === "other") for (const radio of form.querySelectorAll("[name=start]")) radio.checked = false;
});
