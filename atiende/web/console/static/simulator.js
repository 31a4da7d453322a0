// Posts the simulator's forms without replacing the page, so that the console beside it stays put.

const find = (selector) => document.querySelector(selector);
// By the address that the page loaded it from, or it would run a second time.
const { refresh, toast } = await import(find("script[src*='/console.js']").src);
let sending = Promise.resolve(), shown = new Set(), followed;

function scrollToEnd() {
  find("#screen").scrollTop = find("#screen").scrollHeight;
}

function echo(text) {
  const make = (tag, className) => Object.assign(document.createElement(tag), { className });
  const message = make("li", "message mine fresh");
  message.appendChild(make("div", "bubble ours lines")).textContent = text;
  find(".welcome")?.setAttribute("hidden", "");
  find("#chat").append(message);
  scrollToEnd();
  return message;
}

// Returns what went wrong, if anything.
async function post(action, body) {
  const { notSent, failed } = find("#toast").dataset;
  try {
    const response = await fetch(action, { method: "POST", body, headers: { "X-Scripted": "1" } });
    if (!response.ok) return response.status < 500 ? await response.text() : failed;
  } catch {
    return notSent;
  }
}

function submit(event) {
  const form = event.target, action = form.getAttribute("action");
  if (!action.includes("/simulator/")) return;
  event.preventDefault();
  event.stopPropagation();
  const body = new URLSearchParams(new FormData(form, event.submitter));
  const typed = form.matches(".compose"), input = find("#typed");
  const text = body.get("text") ?? (body.has("option") ? event.submitter.firstChild.textContent : null);
  if (text?.trim() === "") return;
  const message = text && echo(text);
  if (typed) input.value = "";
  // After a tap, a touch screen's keyboard would only hide the reply.
  if (typed || (form.closest(".phone") && matchMedia("(pointer: fine)").matches)) input.focus();
  sending = sending.then(async () => {
    find(".phone").classList.toggle("waiting", Boolean(message));
    const problem = await post(action, body);
    find(".phone").classList.remove("waiting");
    if (!problem) {
      find("#pane-chat").checked = true;
      scrollToEnd();
      return refresh();
    }
    toast(problem, true);
    message?.remove();
    find(".welcome")?.removeAttribute("hidden");
    if (typed) input.value ||= text;
  });
}

function settle(changed) {
  const whole = changed === document.body;
  if (whole || changed.id === "chat") {
    const messages = [...document.querySelectorAll(".message")];
    for (const message of messages) message.classList.toggle("fresh", !whole && !shown.has(message.id) && !message.matches(".mine"));
    shown = new Set(messages.map((message) => message.id));
    scrollToEnd();
  }
  if (changed.id === "turns") changed.scrollTop = 0;
  const place = find("#follow").getAttribute("href"), frame = find("iframe");
  const there = frame?.offsetParent && frame.contentWindow.location;
  // Whoever is in the set-up is trying out a change, and may have a form half filled.
  if (there && place && !whole && place !== followed && !/^(\/b\/[^/]+)?\/setup/.test(there.pathname)) there.replace(place);
  followed = place;
}

document.addEventListener("submit", submit, { capture: true });
document.addEventListener("page:changed", ({ detail }) => settle(detail));
document.addEventListener("change", ({ target }) => target.name === "pane" && scrollToEnd());
document.addEventListener("toggle", ({ target }) => target.open && target.scrollIntoView({ block: "nearest" }), { capture: true });
settle(document.body);
if (matchMedia("(pointer: fine)").matches) find("#typed").focus({ preventScroll: true });
