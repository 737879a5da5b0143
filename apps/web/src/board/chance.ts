/** Rounding must not turn a long shot into an impossible one, or a likely hit into a sure one. */
export function shownChance(chance: number): number {
  return chance > 0 && chance < 1 ? Math.min(Math.max(chance, 0.01), 0.99) : chance;
}
