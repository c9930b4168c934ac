// Foundry APIs that type-check against V13 but are gone, going or missing in V13 or V14.

const COMPATIBILITY = "This differs between V13 and V14: use it only in src/foundry/generation.ts.";
const V1 = "This belongs to the V1 application framework: use ApplicationV2 and the DOM.";

const words = (text) => text.trim().split(/\s+/);
const globals = (names, message) => words(names).map((name) => ({ name, message }));
const members = (names, message) => words(names).map((property) => ({ property, message }));
const syntax = (selector, message) => ({ selector, message });

const NEVER = {
  globals: [
    ...globals(
      `mergeObject deepClone duplicate getProperty setProperty hasProperty expandObject flattenObject
       diffObject isEmpty randomID debounce`,
      "Gone in V14: use foundry.utils.",
    ),
    ...globals(
      `Die renderTemplate loadTemplates getTemplate TextEditor DragDrop FilePicker ContextMenu
       DocumentSheetConfig Actors Items Token Ray`,
      "This global is deprecated: use its path under foundry.",
    ),
    ...globals("Application FormApplication Dialog ActorSheet ItemSheet $ jQuery", V1),
  ],
  properties: [
    { property: "CHAT_MESSAGE_TYPES", message: "Gone in V14: use CHAT_MESSAGE_STYLES." },
    { property: "measureDistance", message: "Gone in V14: use measurePath." },
    { property: "getHTML", message: "Deprecated: use renderHTML." },
    { object: "Math", property: "clamped", message: "Gone in V14: use Math.clamp." },
    { object: "message", property: "user", message: "Gone in V14: use author." },
    { object: "effect", property: "label", message: "Gone in V14: use name." },
    { object: "effect", property: "icon", message: "Gone in V14: use img." },
    { object: "foundry", property: "appv1", message: V1 },
  ],
  syntax: [
    syntax(
      "MemberExpression[object.property.name='system'][object.object.name='game'][property.name='template']",
      "Gone in V14: use documentTypes.",
    ),
    syntax("Literal[value='renderChatMessage']", "Deprecated: use the renderChatMessageHTML hook."),
    syntax("MethodDefinition[key.name=/^(getData|activateListeners|defaultOptions)$/]", V1),
    syntax(
      "BinaryExpression[operator='instanceof'][right.name=/^(HTML\\w*)?Element$/]",
      "This is false in a window that V14 has detached: use applications/dom.ts.",
    ),
    syntax("MethodDefinition[key.name='getHTML']", "Deprecated: override renderHTML."),
  ],
};

const ONE_GENERATION = {
  globals: globals("_loc _del _replace MeasuredTemplate MeasuredTemplateDocument", COMPATIBILITY),
  properties: members(
    `rollMode rollModes applyRollMode DICE_ROLL_MODES ACTIVE_EFFECT_MODES MeasuredTemplate
     MeasuredTemplateDocument modifyBatch applyMode placeRegion`,
    COMPATIBILITY,
  ),
  syntax: [
    "MemberExpression[object.property.name='release'][property.name='generation']",
    "ObjectExpression > Property[key.name=/^(rollMode|messageMode|performDeletions|persisted)$/]",
    "Literal[value=/^(rollMode|messageMode|MeasuredTemplate)$/]",
    // The prefixes that delete or replace a key in an update.
    "Literal[value=/(^|\\.)(-=|==)/]",
    "TemplateElement[value.raw=/(^|\\.)(-=|==)/]",
    // A context-menu entry, whose keys V14 renamed.
    "ObjectExpression:has(> Property[key.name='name']):has(> Property[key.name='callback'])",
  ].map((selector) => syntax(selector, COMPATIBILITY)),
};

function rulesOf(...bans) {
  return Object.fromEntries(
    ["globals", "properties", "syntax"].map((kind) => [
      `no-restricted-${kind}`,
      ["error", ...bans.flatMap((ban) => ban[kind])],
    ]),
  );
}

export const foundryBans = [
  { files: ["src/**/*.ts"], rules: rulesOf(NEVER, ONE_GENERATION) },
  { files: ["src/foundry/generation.ts"], rules: rulesOf(NEVER) },
];
