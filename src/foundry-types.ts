import type { use } from "./applications/hotbar.ts";
import type { CardModel } from "./data/card.ts";
import type { ShapedModel } from "./data/shaped-model.ts";
import type { FlatlineActor } from "./documents/actor.ts";
import type { FlatlineMessage } from "./documents/chat-message.ts";
import type { FlatlineCombat } from "./documents/combat.ts";
import type { FlatlineCombatant } from "./documents/combatant.ts";
import type { FlatlineItem } from "./documents/item.ts";
import type { Card } from "./referee/card.ts";
import type { Passed } from "./referee/passed.ts";
import type { Request } from "./referee/request.ts";
import type { Policy } from "./referee/world.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface SystemNameConfig {
    name: "flatline";
  }

  interface DocumentClassConfig {
    Actor: typeof FlatlineActor;
    Item: typeof FlatlineItem;
    Combat: typeof FlatlineCombat;
    Combatant: typeof FlatlineCombatant;
    ChatMessage: typeof FlatlineMessage;
  }

  /* eslint-disable @typescript-eslint/no-unused-vars -- Merged interfaces must repeat their type parameter. */
  interface ConfiguredActor<SubType extends Actor.SubType> {
    document: FlatlineActor;
  }

  interface ConfiguredItem<SubType extends Item.SubType> {
    document: FlatlineItem;
  }

  interface ConfiguredCombat<SubType extends Combat.SubType> {
    document: FlatlineCombat;
  }

  interface ConfiguredChatMessage<SubType extends ChatMessage.SubType> {
    document: FlatlineMessage;
  }
  /* eslint-enable @typescript-eslint/no-unused-vars */

  interface DataModelConfig {
    Actor: Record<string, typeof ShapedModel>;
    Item: Record<string, typeof ShapedModel>;
    ChatMessage: { card: typeof CardModel };
  }

  interface SettingConfig {
    "flatline.rulesets": string[];
    "flatline.houseRules": Record<string, unknown>;
    "flatline.lifepathTables": Record<string, unknown>;
    "flatline.hud": boolean;
    "flatline.hold": Policy["hold"];
    "flatline.showAmendments": boolean;
    "flatline.allowPhysicalDice": boolean;
    "flatline.physicalDice": boolean;
    "flatline.dataFormat": number;
    "flatline.packToLock": string;
    "flatline.welcomed": boolean;
    /** V14's name for `core.rollMode`. */
    "core.messageMode": string;
  }

  interface FlagConfig {
    ChatMessage: {
      flatline: { itemUuid?: string; actorUuid?: string; tokenUuid?: string; rollingUntil?: number };
    };
    Actor: { flatline: { scratch?: boolean } };
    Item: { flatline: { scratch?: boolean } };
    Scene: { flatline: { scratch?: boolean } };
    Combat: { flatline: { state: object; passed: Passed } };
    User: { flatline: { seat: { tab: string; claim: number }; ownDice: string } };
  }

  namespace Hooks {
    interface HookConfig {
      /** In Foundry's public docs since V13, and missing from these types. */
      moveToken: (token: TokenDocument.Implementation, movement: TokenDocument.MovementOperation) => void;
      /** Likewise, since V12. */
      clientSettingChanged: (key: string) => void;
      "flatline.preRequest": (request: Request) => boolean | void;
      "flatline.outcome": (card: Card, message: ChatMessage.Implementation) => void;
      "flatline.settingsChanged": () => void;
    }
  }
}

declare global {
  var flatline: { readonly use: typeof use };

  interface ReadyGame {
    /** The Dice So Nice module, when it is active. */
    dice3d?: {
      showForRoll(
        roll: Roll.Implementation,
        user: User,
        synchronize: boolean,
        whisper: string[] | null,
        blind: boolean,
        messageId: string,
        speaker: ChatMessage.SpeakerData,
      ): Promise<boolean>;
    };
  }
}
