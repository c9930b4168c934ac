import { say } from "../../foundry/words.ts";
import { text } from "../../rules/core/text.ts";

interface Deletable {
  delete(): Promise<unknown>;
}

/** Remembers the documents that a job creates, so that all of them can be taken away again. */
export class Scratch {
  readonly #created: Deletable[] = [];

  /** Foundry answers an invalid or cancelled create with nothing, which must not pass for success. */
  async keep<Created extends Deletable>(
    name: string,
    creating: Promise<Created | undefined>,
  ): Promise<Created> {
    const created = await creating;
    if (!created) throw new Error(say(text("welcome.notCreated", { name })));
    this.#created.push(created);
    return created;
  }

  /** Deletes them, the newest first. One that fails does not spare the rest, and its error is thrown last. */
  async discard(): Promise<void> {
    const errors: unknown[] = [];
    for (const created of this.#created.splice(0).reverse()) {
      await created.delete().catch((error: unknown) => errors.push(error));
    }
    if (errors.length > 0) throw errors[0];
  }
}
