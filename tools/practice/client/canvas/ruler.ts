import type { Token } from "./token.ts";

interface Waypoint {
  measurement: { cost: number };
}

interface Style {
  color: number;
  alpha: number;
}

const PLAIN = 0xe8ecf1;

export class TokenRuler {
  readonly token: Token;

  constructor(token: Token) {
    this.token = token;
  }

  _getSegmentStyle(_waypoint: Waypoint): Style & { width: number } {
    return { width: 4, color: PLAIN, alpha: 1 };
  }

  _getGridHighlightStyle(_waypoint: Waypoint, _offset: unknown): Style {
    return { color: PLAIN, alpha: 0.5 };
  }
}
