"use strict";
// Everything here is an addition: the page is complete without it.

const byId = (id) => document.getElementById(id);
const all = (selector) => [...document.querySelectorAll(selector)];

function offerTheme() {
  const button = byId("theme");
  let dark = matchMedia("(prefers-color-scheme: dark)").matches;
  const label = () => (button.textContent = dark ? "Light theme" : "Dark theme");
  button.addEventListener("click", () => {
    dark = !dark;
    document.documentElement.dataset.theme = dark ? "dark" : "light";
    label();
  });
  label();
  button.hidden = false;
}

async function copy(code) {
  try {
    await navigator.clipboard.writeText(code.textContent);
    return "Copied";
  } catch {
    // Ticket systems show attachments in frames that have no clipboard.
    getSelection().selectAllChildren(code);
    return document.execCommand("copy") ? "Copied" : "Selected";
  }
}

function offerCopying() {
  for (const holder of all(".copyable")) {
    const button = Object.assign(document.createElement("button"), { type: "button", textContent: "Copy" });
    button.addEventListener("click", async () => {
      button.textContent = byId("announcement").textContent = await copy(holder.querySelector("code"));
      setTimeout(() => (button.textContent = "Copy"), 1500);
    });
    // A sentence's full stop stays with its command, not after the button.
    const rest = holder.nextSibling;
    if (rest instanceof Text && /^[.,;:)]/.test(rest.data)) {
      holder.append(rest.data[0]);
      rest.deleteData(0, 1);
    }
    holder.append(button);
  }
}

function unfoldAround(element) {
  for (let fold = element?.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
}

function offerFilters() {
  const entries = all("[data-namespaces]").map((element) => ({
    element,
    text: element.textContent.toLowerCase(),
    severity: element.dataset.severity,
    namespaces: element.dataset.namespaces.split(" "),
  }));
  if (!byId("filters") || entries.length < 2) return;
  const [text, severity, namespace, result] = ["text", "severity", "namespace", "result"].map((name) => byId(`filter-${name}`));
  const fill = (menu, values) => {
    for (const value of [...new Set(values)].filter(Boolean).sort()) menu.add(new Option(value, value));
    menu.hidden = menu.length < 2;
  };
  fill(severity, entries.map((entry) => entry.severity));
  fill(namespace, entries.flatMap((entry) => entry.namespaces));

  byId("filters").addEventListener("input", () => {
    const words = text.value.toLowerCase().split(/\s+/).filter(Boolean);
    const active = Boolean(words.length || severity.value || namespace.value);
    let shown = 0;
    for (const entry of entries) {
      const matches =
        words.every((word) => entry.text.includes(word)) &&
        (!severity.value || entry.severity === severity.value) &&
        (!namespace.value || entry.namespaces.includes(namespace.value));
      entry.element.hidden = !matches;
      shown += matches;
      if (matches && active) unfoldAround(entry.element.parentElement);
    }
    for (const group of all("section, .more, .scroll")) {
      group.hidden = Boolean(group.querySelector("[data-namespaces]")) && !group.querySelector("[data-namespaces]:not([hidden])");
    }
    result.hidden = !active;
    result.textContent = `Filtered: ${shown} of ${entries.length} entries match.`;
  });
  byId("filters").hidden = false;
}

function followLinks() {
  const reveal = () => unfoldAround(byId(location.hash.slice(1)));
  addEventListener("hashchange", reveal);
  reveal();
}

function unfoldForPrint() {
  let folded = [];
  addEventListener("beforeprint", () => {
    folded = all(".finding:not([open])");
    for (const fold of folded) fold.open = true;
  });
  addEventListener("afterprint", () => {
    for (const fold of folded) fold.open = false;
  });
}

offerTheme();
offerFilters();
offerCopying();
followLinks();
unfoldForPrint();
