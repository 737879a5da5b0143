import {
  dialogueFor,
  type Game,
  type Level,
  PLAYERS,
  publicChart,
  type Rules,
  type Setup,
  setupOf,
  unwrap,
} from '@battleship/engine';
import { batch } from '@preact/signals';
import { goTo } from '../route.ts';
import { newId } from '../storage/games.ts';
import type { PlacementMove } from '../storage/schemas.ts';
import { worker } from '../worker/client.ts';
import { keep, type LocalGame } from './local-game.ts';
import { gameAfter, gameOf, logOf } from './log.ts';

export function newSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}

export function setupFor(rules: Rules, level: Level | null, seed: number): Setup {
  const computer = level ? { level } : undefined;
  return { rules, computer, dialogue: dialogueFor(rules, computer), seed };
}

/** A new game, with the ships still to place. */
export function startPlacing(rules: Rules, level: Level | null): void {
  start(setupFor(rules, level, newSeed()), []);
}

/** A new game, with the people's ships placed at random. */
export async function startAtOnce(rules: Rules, level: Level | null): Promise<void> {
  const draft: PlacementMove[] = [];
  for (const player of level ? ([1] as const) : PLAYERS) {
    const ships = unwrap(await worker.scatter(rules, [], newSeed()));
    draft.push({ type: 'arrange', player, ships }, { type: 'ready', player });
  }
  start(setupFor(rules, level, newSeed()), draft);
}

export async function rematch(game: Game): Promise<void> {
  const { rules, computer } = setupOf(game);
  // Where both boards were brought as strings, the rules' own fleet may never have fitted.
  const fits = (await worker.pack(rules)).ok;
  startPlacing(fits ? rules : publicChart(game, 1).rules, computer?.level ?? null);
}

/** A new game that follows this one for so many shots. A script was for the game as it went. */
export async function branch(game: Game, shotCount: number): Promise<void> {
  const { setup, placement, shots } = logOf(game);
  const computer = setup.computer && { level: setup.computer.level };
  const log = { setup: { ...setup, computer }, placement, shots: shots.slice(0, shotCount) };
  enter({ id: newId(), game: unwrap(await gameOf(log)), draft: [], practice: true });
}

function start(setup: Setup, draft: readonly PlacementMove[]): void {
  enter({ id: newId(), game: unwrap(gameAfter(setup, draft)), draft });
}

function enter(fresh: LocalGame): void {
  batch(() => {
    keep(fresh);
    goTo('game', fresh.id);
  });
}
