export class FlatlineCombatant extends Combatant {
  /** Foundry's own would roll a formula. The ruleset rolls instead, as it does from the tracker. */
  override async rollInitiative(): Promise<this> {
    if (this.id) await this.parent?.rollInitiative([this.id]);
    return this;
  }

  /** Each ruleset says who is out of the fight. */
  override get isDefeated(): boolean {
    return super.isDefeated || (this.actor?.vitals?.defeated ?? false);
  }
}
