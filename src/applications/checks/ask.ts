import { orderFor } from "../../documents/act-options.ts";
import { suggestedNames } from "../../foundry/names.ts";
import { send } from "../../foundry/socket.ts";
import { say, warn } from "../../foundry/words.ts";
import { LIMITS, type RequestBody } from "../../referee/request.ts";
import { text } from "../../rules/core/text.ts";
import { ask, typed } from "../dialogs.ts";
import type { CheckCall } from "./link-text.ts";

type Roller = Actor.Implementation;

/** Lets the GM choose a check and who makes it. The players then answer on one card. */
export async function askForCheck(call: CheckCall = { skill: "" }, refused?: FormData): Promise<void> {
  if (!game.user.isGM) return warn(text("refuse.gmOnly"));
  const selected = selectedRollers().filter(({ hasPlayerOwner }) => hasPlayerOwner);
  const everyone = [...new Set([...playersCharacters(), ...selected])];
  if (everyone.length === 0) return warn(text("hand.ask.noCharacters"));
  const ticked = selected.length > 0 ? selected : everyone;
  const form = await ask({
    title: say(text("hand.ask.open")),
    template: "dialogs/ask",
    yes: text("hand.ask.send"),
    refused,
    context: {
      ...call,
      longest: LIMITS.textLength,
      skills: [...new Set(everyone.flatMap(({ ruleset }) => suggestedNames(ruleset?.skills ?? {})))],
      rollers: everyone.map((actor) => ({
        id: actor.uuid,
        name: actor.name,
        ticked: ticked.includes(actor),
      })),
    },
  });
  if (!form) return;
  const dv = typed(form, "dv");
  const wanted = {
    skill: typed(form, "skill"),
    dv: dv === "" ? undefined : Number(dv),
    secret: form.has("secret"),
  };
  const rollers = everyone.filter(({ uuid }) => form.getAll("who").includes(uuid));
  if (rollers.length === 0) warn(text("hand.ask.nobody"));
  const orders = rollers.map((actor) => checkOrder(actor, wanted));
  // The players must see the card, whatever the GM's chat mode.
  const isSent =
    orders.length > 0 && "card" in (await send({ kind: "act", orders, ask: true }, { open: true }));
  if (!isSent) await askForCheck(call, form);
}

/** Rolls a check for the user's selected tokens, or else for their one character. */
export async function rollCheck(call: CheckCall): Promise<void> {
  const selected = selectedRollers();
  const own = game.user.isGM ? [] : playersCharacters().filter(({ isOwner }) => isOwner);
  const assigned = own.length > 1 ? own.filter((actor) => actor === game.user.character) : own;
  const rollers = selected.length > 0 ? selected : assigned;
  if (rollers.length === 0) return warn(text("hand.ask.selectToken"));
  for (const actor of rollers) await send({ kind: "act", orders: [checkOrder(actor, call)] });
}

function checkOrder(actor: Roller, { skill, dv, secret }: CheckCall): RequestBody<"act">["orders"][number] {
  const choices = { skill, ...(dv !== undefined && { dv }) };
  return { ...orderFor(actor, "check", { choices }), secretDv: secret };
}

function playersCharacters(): Roller[] {
  return game.actors.filter(
    ({ hasPlayerOwner, ruleset, type }) => hasPlayerOwner && type === Object.keys(ruleset?.actors ?? {})[0],
  );
}

function selectedRollers(): Roller[] {
  const tokens = canvas.ready ? (canvas.tokens?.controlled ?? []) : [];
  return [...new Set(tokens.flatMap(({ actor }) => (actor?.ruleset && actor.isOwner ? actor : [])))];
}
