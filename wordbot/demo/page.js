// SimCord words a relative time once, when it draws the message. Discord counts it down.
setInterval(() => {
  const wording = new Intl.RelativeTimeFormat("en-US", { numeric: "auto" });
  const units = Object.entries({ day: 86400, hour: 3600, minute: 60, second: 1 });
  for (const time of document.querySelectorAll("time.discord-timestamp")) {
    const left = (Date.parse(time.dateTime) - Date.now()) / 1000;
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
