import { say } from "../foundry/words.ts";
import { text, type Word } from "../rules/core/text.ts";
import { renderHtml } from "./templates.ts";

interface FormDialog {
  readonly title: string;
  readonly template: string;
  readonly context: object;
  /** The label of the button that submits it. */
  readonly yes: Word;
  /** What was filled in last time, for a form that was refused and is shown again. */
  readonly refused?: FormData;
}

/** Shows a form, and gives what was filled in, or null if it was dismissed. */
export async function ask({ title, template, context, yes, refused }: FormDialog): Promise<FormData | null> {
  const content = await renderHtml(template, context);
  let shown: foundry.applications.api.DialogV2.Any | undefined;
  const guard = ignoreSecondClick(() => shown?.bringToFront());
  const result: unknown = await foundry.applications.api.DialogV2.wait({
    classes: ["flatline", "fl-dialog"],
    window: { title },
    position: { width: 400 },
    content,
    buttons: [
      {
        action: "yes",
        label: say(yes),
        default: true,
        callback: (_event: Event, button: HTMLButtonElement): FormData =>
          new FormData(button.form ?? undefined),
      },
      { action: "no", label: say(text("dialog.cancel")), type: "button" },
    ],
    render: (_event, dialog) => {
      shown = dialog;
      if (refused) refill(dialog.element, refused);
    },
    rejectClose: false,
  }).finally(() => guard.abort());
  return result instanceof FormData ? result : null;
}

/**
 * The second half of a double click comes after the first has opened a dialog. It would lift the window beneath over
 * the dialog, open it again, or answer it unread. So it does nothing, until the next fresh click.
 */
function ignoreSecondClick(raise: () => void): AbortController {
  const guard = new AbortController();
  const ignore = (event: MouseEvent): void => {
    if (event.detail < 2) return event.type === "mousedown" ? guard.abort() : undefined;
    event.preventDefault();
    event.stopPropagation();
    raise();
  };
  for (const type of ["mousedown", "click"] as const)
    document.addEventListener(type, ignore, { capture: true, signal: guard.signal });
  return guard;
}

function refill(dialog: HTMLElement, filled: FormData): void {
  for (const select of dialog.querySelectorAll("select")) select.value = typed(filled, select.name);
  for (const input of dialog.querySelectorAll("input")) {
    if (input.type === "checkbox") input.checked = filled.getAll(input.name).includes(input.value);
    else input.value = typed(filled, input.name);
  }
  dialog.querySelector<HTMLElement>("input:invalid")?.focus();
}

export async function confirm({
  title,
  message,
  yes,
}: {
  title: string;
  message: Word;
  yes: Word;
}): Promise<boolean> {
  return (
    (await ask({ title, template: "dialogs/message", context: { message: say(message) }, yes })) !== null
  );
}

/** What was typed in a field, trimmed. */
export function typed(form: FormData, name: string): string {
  const value = form.get(name);
  return typeof value === "string" ? value.trim() : "";
}
