// SimCord words a relative time once, when it draws the message. Discord counts it down.
setInterval(() => {
  const wording = new Intl.RelativeTimeFormat("en-US", { numeric: "auto" });
  const units = Object.entries({ day: 86400, hour: 3600, minute: 60, second: 1 });
  for (const time of document.querySelectorAll("time.discord-timestamp")) {
    const left = (Date.parse(time.dateTime) - Date.now()) / 1000 - (state.snapshot?.secondsSkipped ?? 0);
    if (left < 0 || !time.textContent.startsWith("in ")) continue;
    const [unit, seconds] = units.find(([, length]) => left >= length) ?? units.at(-1);
    time.textContent = wording.format(Math.max(1, Math.round(left / seconds)), unit);
  }
}, 500);

// SimCord opens a modal on its Close button. Discord opens it ready for typing.
document.addEventListener("focusin", ({ target, relatedTarget }) => {
  const dialog = target.closest(".modal-dialog");
  if (target.matches(".modal-close") && !dialog.contains(relatedTarget)) {
    dialog.querySelector(".modal-input")?.focus();
  }
});

// Pictures at a phone's width, so that a whole board and its buttons fit on the page.
// SimCord adds an image before it has fetched the source, which browsers draw as broken.
const pictures = new CSSStyleSheet();
pictures.replaceSync(`
  .component-gallery { max-width: 340px !important; }
  .gallery-image:not([src]) { visibility: hidden; aspect-ratio: 1; }
`);
document.adoptedStyleSheets = [...document.adoptedStyleSheets, pictures];

// A picture that loads late would push the newest board's buttons out of sight.
document.addEventListener("load", ({ target }) => {
  const newest = [...document.querySelectorAll(".channel-message")].at(-1);
  if (newest?.contains(target)) newest.scrollIntoView({ block: "end" });
}, true);

// A menu for the language of the member's Discord. This file is appended to SimCord's app.js,
// whose `ui`, `state` and `dispatch` it uses.
const languageLabel = ui.viewer.parentElement.cloneNode();
const languageMenu = document.createElement("select");
languageMenu.setAttribute("aria-label", "Language");
languageLabel.append("Language", languageMenu);
ui.viewer.parentElement.after(languageLabel);
languageMenu.addEventListener("change", () => {
  dispatch("viewer", { viewer_id: ui.viewer.value, locale: languageMenu.value });
});
let localeShown;
setInterval(() => {
  const { memberLocales, memberLocale, viewerId } = state.snapshot ?? {};
  if (!memberLocales || localeShown === viewerId + memberLocale) return;
  localeShown = viewerId + memberLocale;
  languageMenu.replaceChildren(...Object.entries(memberLocales).map(
    ([tag, name]) => new Option(name, tag, false, tag === memberLocale),
  ));
}, 100);

// More members, and a way to next week.
const addMember = Object.assign(document.createElement("button"), {
  type: "button", className: "toolbar-button", textContent: "Add member",
});
addMember.addEventListener("click", () => {
  dispatch("viewer", { viewer_id: ui.viewer.value, add_member: true });
});
const skipLabel = ui.viewer.parentElement.cloneNode();
const skipMenu = document.createElement("select");
skipMenu.setAttribute("aria-label", "Skip ahead");
skipMenu.append(new Option("Skip ahead…", ""));
skipMenu.addEventListener("change", () => {
  dispatch("viewer", { viewer_id: ui.viewer.value, skip: skipMenu.value });
  skipMenu.value = "";
});
skipLabel.append(skipMenu);
const notice = Object.assign(document.createElement("span"), { className: "toolbar-status", role: "status" });
languageLabel.after(addMember, skipLabel, notice);
setInterval(() => {
  const text = state.snapshot?.notice ?? "";
  if (notice.textContent !== text) notice.textContent = text;
  if (skipMenu.length === 1) skipMenu.append(...(state.snapshot?.skips ?? []).map(skip => new Option(skip)));
}, 100);
