interface TokenDefaults {
  readonly actorLink: boolean;
  readonly appendNumber: boolean;
  readonly lockRotation: boolean;
  readonly sight: { readonly enabled: boolean };
}

/**
 * What Foundry's own defaults get wrong for a fighter: a player sees no map without sight, a portrait turns towards
 * its movement, and every token of one NPC has the same name. The pack compiler uses this too.
 */
export function tokenDefaults(isCharacter: boolean, isInstallation = false): TokenDefaults {
  const actorLink = isCharacter || isInstallation;
  return {
    actorLink,
    appendNumber: !actorLink,
    lockRotation: true,
    sight: { enabled: isCharacter },
  };
}
