export class FlatlineCombatant extends Combatant {
  /** Foundry's own would roll a formula. The ruleset rolls instead, as it does from the tracker. */
  override async rollInitiative(): Promise<this> {
    if (this.id) await this.parent?.rollInitiative([this.id]);
    return this;
  }

  /** Foundry hides a line whose token was hidden when it joined, but not one whose token is hidden later. */
  override get visible(): boolean {
    return super.visible && (this.isOwner || !this.token?.hidden);
  }

  /** Each ruleset says who is out of the fight. */
  override get isDefeated(): boolean {
    return super.isDefeated || (this.actor?.vitals?.defeated ?? false);
  }
}
