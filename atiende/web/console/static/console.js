// Pages work without this. It keeps them live, and keeps what was typed when a form fails.
//
//   data-live      on an element with an id: replaced whenever the server's copy differs
//   data-confirm   on a form: a question to answer first
//   data-plain     on a form: left to the browser, as a download needs
//   data-kept      on a textarea: its page keeps the text, so leaving needs no warning
//   "page:changed" on the document: fired after either kind of replacement

const SCRIPTED = { "X-Scripted": "1" };
const served = new Map(); // each live element's markup, as the server last gave it
let toastTimer, events, loading = 0, stale = false, submitting = 0;

export function toast(text, isError = false) {
  const element = document.getElementById("toast");
  element.textContent = text;
  element.classList.toggle("error", isError);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (element.textContent = ""), isError ? 12000 : 3500);
}

function parse(html) {
  return new DOMParser().parseFromString(html, "text/html");
}

function remember() {
  served.clear();
  for (const element of document.querySelectorAll("[data-live]")) served.set(element.id, element.innerHTML);
}

function isBeingEdited(element) {
  const active = document.activeElement;
  return element.querySelector("details[open] form") || (element.contains(active) && active.matches("input, select, textarea"));
}

function unsaved() {
  return [...document.querySelectorAll("form textarea:not([data-kept])")].filter((area) => area.value !== area.defaultValue);
}

// Focus follows its control into the new markup, for those who use a keyboard.
function keepingFocus(replace) {
  const signature = (element) => `${element.tagName} ${element.id || element.getAttribute("href") || element.form?.action + element.name + element.textContent}`;
  const before = document.activeElement;
  replace();
  if (before === document.body || before.isConnected) return;
  const controls = [...document.querySelectorAll("a, button, input, select, textarea")];
  (controls.find((control) => signature(control) === signature(before)) ?? document.getElementById("main")).focus({ preventScroll: true });
}

export async function refresh() {
  if (loading || submitting || document.hidden) return void (stale = true);
  const address = location.href;
  loading++, (stale = false);
  try {
    const response = await fetch(address, { headers: SCRIPTED });
    if (response.redirected) return void location.assign(response.url);
    const page = response.ok && parse(await response.text());
    if (!page || submitting || stale === "void" || address !== location.href) return;
    keepingFocus(() => {
      for (const element of document.querySelectorAll("[data-live]")) {
        const fresh = page.getElementById(element.id);
        if (!fresh || fresh.innerHTML === served.get(element.id) || isBeingEdited(element)) continue;
        served.set(element.id, fresh.innerHTML);
        element.replaceChildren(...fresh.childNodes);
        document.dispatchEvent(new CustomEvent("page:changed", { detail: element }));
      }
    });
  } catch {
    // The event stream reports a lost connection, and refreshes when it is back.
  } finally {
    loading--;
    if (stale) refresh();
  }
}

async function submit(form, submitter) {
  const { notSent, failed } = document.getElementById("toast").dataset;
  const data = new FormData(form, submitter);
  const body = form.querySelector("[type=file]") ? data : new URLSearchParams(data);
  const action = submitter?.getAttribute("formaction") ?? form.getAttribute("action");
  let response, text;
  try {
    response = await fetch(action, { method: "POST", body, headers: SCRIPTED, signal: AbortSignal.timeout(60000) });
    text = await response.text();
  } catch {
    return toast(notSent, true);
  }
  const isPage = response.headers.get("Content-Type")?.startsWith("text/html");
  if (response.status >= 500 || !isPage) return toast(response.status < 500 ? text : failed, true);
  show(parse(text), response.redirected ? response.url : location.href);
}

function show(page, address) {
  for (const area of unsaved()) area.defaultValue = area.value; // the form was accepted
  const notice = page.getElementById("toast")?.textContent;
  const assets = (root) => [...root.head.querySelectorAll("link, script")].map((element) => element.outerHTML).join();
  const moved = address !== location.href;
  if (moved && (assets(page) !== assets(document) || page.body.className !== document.body.className)) {
    if (notice) sessionStorage.setItem("notice", notice);
    return location.assign(address);
  }
  if (moved) history.pushState(null, "", address);
  document.documentElement.lang = page.documentElement.lang;
  document.title = page.title;
  keepingFocus(() => document.body.replaceChildren(...page.body.childNodes));
  if (moved) scrollTo(0, 0);
  start();
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (form.method !== "post") return;
  if (form.hasAttribute("aria-busy") || (form.dataset.confirm && !confirm(form.dataset.confirm))) return event.preventDefault();
  if ("plain" in form.dataset) return;
  event.preventDefault();
  form.setAttribute("aria-busy", "true");
  submitting++;
  if (loading) stale = "void"; // what is on its way is older than this form's answer
  await submit(form, event.submitter);
  submitting--;
  form.removeAttribute("aria-busy");
  if (served.size) refresh();
});

function listen() {
  events?.close();
  if (!served.size || document.hidden) return;
  events = new EventSource(`${location.pathname.match(/^\/b\/[^/]+/) ?? ""}/events`);
  let warning;
  events.onmessage = refresh;
  events.onopen = () => {
    clearTimeout(warning), (warning = null);
    document.getElementById("offline").hidden = true;
    refresh();
  };
  events.onerror = ({ target }) => {
    warning ??= setTimeout(() => (document.getElementById("offline").hidden = events.readyState === EventSource.OPEN), 2500);
    if (target.readyState === EventSource.CLOSED) setTimeout(() => (refresh(), listen()), 3000);
  };
}

function start() {
  const notice = document.getElementById("toast").textContent || sessionStorage.getItem("notice");
  sessionStorage.removeItem("notice");
  if (notice) toast(notice);
  remember();
  if (!events || events.readyState === EventSource.CLOSED) listen();
  document.dispatchEvent(new CustomEvent("page:changed", { detail: document.body }));
}

document.documentElement.classList.toggle("framed", self !== top);
addEventListener("popstate", () => location.reload());
addEventListener("beforeunload", (event) => unsaved().length && event.preventDefault());
addEventListener("online", listen);
document.addEventListener("visibilitychange", listen);
start();
