import { warn } from "../../foundry/words.ts";
import { merge, type Data } from "../../rules/core/data.ts";
import type { Shape } from "../../rules/core/shape.ts";
import { text, type Text } from "../../rules/core/text.ts";

/** Something that a form edits: a document's `system`, a setting, or a window's own values. */
export interface Editable {
  /** The same in every window that edits the same thing, so that their edits share one queue. */
  readonly id: string;
  readonly shape: Shape;
  /** What is stored at the moment of reading. */
  readonly stored: Data;
  save(patch: Data): Promise<unknown>;
  /** Why an edit that fits the shape cannot be saved, if it cannot. */
  objection?(patch: Data): Text | undefined;
}

interface Queue {
  sending: Data;
  waiting: Data | null;
  done: Promise<void>;
}

const queues = new Map<string, Queue>();

/** What is stored, with the edits that are still on their way. Forms draw this, and each edit builds on it. */
export function draftOf({ id, stored }: Editable): Data {
  const queue = queues.get(id);
  return queue ? merge<Data>(merge<Data>(stored, queue.sending), queue.waiting ?? {}) : stored;
}

/** Saves a patch. Those that are made while one is on its way go together, when it has arrived. */
export function saveEdit(editable: Editable, patch: Data): Promise<void> {
  const busy = queues.get(editable.id);
  if (busy) {
    busy.waiting = merge<Data>(busy.waiting ?? {}, patch);
    return busy.done;
  }
  const queue: Queue = { sending: {}, waiting: patch, done: Promise.resolve() };
  queues.set(editable.id, queue);
  return (queue.done = drain(editable, queue));
}

async function drain(editable: Editable, queue: Queue): Promise<void> {
  while (queue.waiting) {
    [queue.sending, queue.waiting] = [queue.waiting, null];
    try {
      // Foundry cleans update data in place.
      await editable.save(structuredClone(queue.sending));
    } catch (error) {
      warn(text("form.notSaved", { cause: error instanceof Error ? error.message : String(error) }));
    }
  }
  queues.delete(editable.id);
}
