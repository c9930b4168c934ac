/* eslint-disable @typescript-eslint/no-explicit-any */

// What `page.evaluate` finds in a seat's page. Tests read these loosely, as a macro would.
declare global {
  const game: any;
  const canvas: any;
  const ui: any;
  const foundry: any;
  const CONFIG: any;
  const Hooks: any;
  const Actor: any;
  const Item: any;
  const ChatMessage: any;
  const Combat: any;
  const fromUuid: any;
}

export {};
