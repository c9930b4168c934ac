import { type Data, dataOf } from "../shared/data.ts";
import { type Operation, USER_IDS } from "../shared/protocol.ts";
import { childOf, type Step, stepsOf } from "../shared/store.ts";

const OWNER = 3;
const LOCKED = 2;

function owns(document: Data | undefined, userId: string): boolean {
  const ownership = dataOf(document?.ownership);
  return (ownership[userId] ?? ownership.default) === OWNER;
}

function changesOnly(entry: Data, keys: string[]): boolean {
  return Object.keys(entry).every((key) => key === "_id" || keys.includes(key));
}

function locate(documents: Data, steps: Step[]): Data | undefined {
  return steps.reduce<Data | undefined>(
    (holder, { name, id }) => holder && childOf(holder, name, id),
    documents,
  );
}

function playerMay(documents: Data, operation: Operation, entry: Data, userId: string): boolean {
  const { action, documentName } = operation;
  const steps = [...stepsOf(operation.parentUuid), { name: documentName, id: String(entry._id) }];
  const stored = locate(documents, steps);
  const ownsActorOf = (holder: Data | undefined): boolean =>
    owns(childOf(documents, "Actor", holder?.actorId), userId);

  switch (documentName) {
    case "Actor":
    case "Item":
    case "ActiveEffect":
    case "Token": {
      const isEmbedded = steps.length > 1 && (documentName === "Item" || documentName === "ActiveEffect");
      if (!isEmbedded && (action !== "update" || "ownership" in entry)) return false;
      return steps[0]?.name === "Scene"
        ? ownsActorOf(locate(documents, steps.slice(0, 2)))
        : owns(locate(documents, steps.slice(0, 1)), userId);
    }
    case "ChatMessage":
    case "Macro":
      return (stored ?? entry).author === userId && (entry.author ?? userId) === userId;
    case "Combat":
      return action === "update" && changesOnly(entry, ["round", "turn"]);
    case "Combatant":
      if (action === "create") return ownsActorOf(entry);
      return (
        action === "update" && ownsActorOf(stored) && changesOnly(entry, ["initiative", "flags", "defeated"])
      );
    case "Wall":
      return (
        action === "update" && changesOnly(entry, ["ds"]) && stored?.ds !== LOCKED && entry.ds !== LOCKED
      );
    case "User":
      return action === "update" && entry._id === userId && changesOnly(entry, ["hotbar", "flags"]);
    case "Folder":
    case "RollTable":
    case "AmbientLight":
    case "Scene":
    case "JournalEntry":
    case "JournalEntryPage":
      return false;
  }
}

/** Throws unless the user may make every write in the operation. */
export function authorise(documents: Data, operation: Operation, userId: string): void {
  if (userId === USER_IDS.gm) return;
  const refused = operation.entries.find((entry) => !playerMay(documents, operation, entry, userId));
  if (!refused) return;
  const user = String(childOf(documents, "User", userId)?.name);
  const { action, documentName } = operation;
  throw new Error(`User ${user} lacks permission to ${action} ${documentName} [${String(refused._id)}]`);
}
