// When a form with no button saves itself: on Enter, on leaving a field, and on leaving the page.

import { allDrafts, draftOf, formOf, isOnItsWay, update } from "./drafts.js";
import { fieldsOf, offerOf, savesItself } from "./form-values.js";

// Returns the function that saves every form that the typist is not in. Call it after each redrawing.
export function startAutosave(send) {
  function save(form, { again = false } = {}) {
    const draft = form?.isConnected && savesItself(form) && draftOf(form);
    if (!draft || isOnItsWay(draft) || (draft.problem && !again)) return;
    // A tick made ahead of the words waits for them.
    if (!byField(form) && !draft.typed && !again) return;
    const { name, validationMessage: message } = fieldsOf(form).find((field) => !field.validity.valid) ?? {};
    if (name) update(draft, { problem: { message, fields: { [name]: message } } });
    else send(form);
  }
  const saveAll = (wanted) => allDrafts().map(formOf).forEach((form) => form && wanted(form) && save(form));
  // Several fields that make a new thing are saved together, when the last is left.
  const byField = (form) => fieldsOf(form).length === 1 || offerOf(form).shown.watches;

  document.addEventListener("focusout", ({ target: { form }, relatedTarget }) => {
    // The field stays the active one when it is only the window that was left.
    const within = form?.contains(relatedTarget) || form?.contains(document.activeElement);
    if (form && savesItself(form) && (byField(form) || !within)) save(form);
  });
  // A press on a tick or its label would first take the focus out of the form, and save the words without the tick.
  document.addEventListener("mousedown", (event) => {
    const form = event.target.closest(".check")?.closest("form");
    if (form && savesItself(form) && !byField(form)) event.preventDefault();
  });
  // Safari gives a checkbox no focus, so it is never left.
  document.addEventListener("change", ({ target: { form } }) => form && savesItself(form) && byField(form) && save(form));
  document.addEventListener("send-again", ({ target: form, detail }) => {
    if (detail?.overwrite) update(draftOf(form), { shown: offerOf(form).shown });
    save(form, { again: true });
  });
  addEventListener("pagehide", () => saveAll(() => true));
  document.addEventListener("visibilitychange", () => document.hidden && saveAll((form) => savesItself(form) && byField(form)));
  return () => saveAll((form) => !form.contains(document.activeElement));
}
