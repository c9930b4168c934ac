/** Says what is wrong with a field, or with a group of them, beside it and to a screen reader. */
export function flag(field: HTMLElement, message: string): void {
  const holder = field.closest(".fl-field, .fl-group, .fl-vital") ?? field.parentElement;
  holder?.querySelector(":scope > .fl-problem")?.remove();
  const note = field.ownerDocument.createElement("p");
  Object.assign(note, {
    id: `${field.id}-problem`,
    className: "fl-problem",
    role: "status",
    textContent: message,
  });
  field.setAttribute("aria-describedby", note.id);
  if (field.localName !== "fieldset") field.ariaInvalid = "true";
  holder?.append(note);
}
