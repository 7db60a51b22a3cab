// What a form holds, as plain data: for each name, a list of its text, its choice or its ticked boxes.

const TICK = "[type=checkbox], [type=radio]";

export const fieldsOf = (form) => [...form.querySelectorAll(":is(input, textarea, select)[name]:not([type=hidden], [type=file])")];
export const isText = (field) => !field.matches(`select, ${TICK}`);
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

// A form with no button edits something that exists, and saves itself.
export const savesItself = (form) => "send" in form.dataset;
export const offerOf = (form) => JSON.parse((savesItself(form) ? form : form.querySelector("[data-send]"))?.dataset.send ?? "null");

function gathered(form, valueOf, isTicked) {
  const values = {};
  for (const field of fieldsOf(form)) {
    values[field.name] ??= [];
    if (!field.matches(TICK)) values[field.name].push(valueOf(field));
    else if (isTicked(field)) values[field.name].push(field.value);
  }
  return values;
}

const firstChoice = ({ options }) => ([...options].find((option) => option.defaultSelected) ?? options[0])?.value ?? "";

export const valuesOf = (form) => gathered(form, (field) => field.value, (box) => box.checked);
export const defaultsOf = (form) => gathered(form, (field) => field.defaultValue ?? firstChoice(field), (box) => box.defaultChecked);

// Writes only what differs, since writing moves the caret.
export function write(field, values) {
  if (field.matches(TICK)) {
    if (field.checked !== values.includes(field.value)) field.checked = !field.checked;
  } else if (field.value !== values[0] && (isText(field) || [...field.options].some(({ value }) => value === values[0]))) {
    field.value = values[0];
  }
}

export function labelOf(field) {
  const holder = (field.matches(TICK) && field.closest("fieldset")?.querySelector("legend")) || field.closest("label");
  const words = [...(holder?.childNodes ?? [])].filter((node) => node !== field && !node.dataset?.local);
  return field.getAttribute("aria-label") ?? words.map((node) => node.textContent).join("").trim();
}
