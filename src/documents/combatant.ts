export class FlatlineCombatant extends Combatant {
  /** Each ruleset says who is out of the fight. */
  override get isDefeated(): boolean {
    return super.isDefeated || (this.actor?.vitals?.defeated ?? false);
  }
}
