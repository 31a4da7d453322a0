// Rows that the owner adds and removes, and files that are about to be sent.

const LARGEST_FILE = 4_000_000; // the server's limit, less room for the rest of the form
let chosen;

function addRow(rows) {
  const template = rows.querySelector("template");
  const row = template.content.firstElementChild.cloneNode(true);
  template.before(row);
  return row;
}

function copyMonday(week) {
  const [monday, ...others] = week.querySelectorAll(".rows");
  for (const rows of others.slice(0, 4)) {
    for (const row of rows.querySelectorAll(":scope > .pair")) row.remove();
    for (const model of monday.querySelectorAll(":scope > .pair")) {
      const times = model.querySelectorAll("input");
      addRow(rows).querySelectorAll("input").forEach((input, at) => (input.value = times[at].value));
    }
  }
}

document.addEventListener("click", ({ target }) => {
  const rows = target.closest(".rows");
  if (target.closest("[data-add]")) addRow(rows).firstElementChild.focus();
  if (target.closest("[data-copy]")) copyMonday(target.closest(".week"));
  if (target.closest("[data-remove]")) {
    target.closest(".pair").remove();
    rows.querySelector("[data-add]").focus();
  }
});

document.addEventListener("change", ({ target }) => {
  if (target.type !== "file") return;
  chosen = target.files;
  target.setCustomValidity(chosen[0]?.size > LARGEST_FILE ? target.dataset.tooBig : "");
  if (!target.validity.valueMissing) target.reportValidity();
  document.getElementById("preview")?.remove();
});

// The server keeps no previewed file, so the new page's form is given it to send again.
document.addEventListener("page:changed", () => {
  const preview = document.getElementById("preview");
  if (!preview || !chosen) return;
  preview.closest("form").elements.file.files = chosen;
  preview.scrollIntoView({ block: "nearest" });
});
