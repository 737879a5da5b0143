// What a player or a watcher is told of a game.
import { shotsOf, winnerOf } from '@battleship/engine';
import { rematchStatusOf, stageOf } from '@battleship/online/life';
import type { GameOverview, GameState, SentSummary } from '@battleship/online/protocol';
import type { Presence } from '../presence.ts';
import type { HostedGame } from './hosted-game.ts';

export function stateOf(
  game: HostedGame,
  presence: Presence,
  tokenHash: string | undefined,
  after: number,
): GameState {
  const overview = overviewOf(game, presence, tokenHash);
  const stamp = stampOf(game, presence, overview.secondsLeft === 0);
  return Object.assign(overview, { stamp, events: game.record.eventsFor(overview.you, after) });
}

export function summaryOf(game: HostedGame, presence: Presence, tokenHash?: string): SentSummary {
  const { tokenHashes, ready, rematch = null } = game.record;
  const [joined, shots] = [tokenHashes.length === 2, shotsOf(game.record.game).length];
  return { ...overviewOf(game, presence, tokenHash), joined, ready, shots, rematch };
}

/** Stands for all in a state that can change without an event. */
export function stampOf({ id, record }: HostedGame, presence: Presence, isTimeUp: boolean): string {
  const { life, formerTokenHashes } = record;
  const flags = [presence.has(id, 1), presence.has(id, 2), life.value === 'proposed', isTimeUp];
  return `${flags.map(Number).join('')}${formerTokenHashes.length}${rematchStatusOf(life) ?? ''}`;
}

function overviewOf(hosted: HostedGame, presence: Presence, tokenHash?: string): GameOverview {
  const { id, record, msLeft } = hosted;
  const { game, life, phase, start } = record;
  const you = record.playerOf(tokenHash);
  return {
    version: record.version,
    you,
    phase,
    turn: record.turn ?? null,
    winner: phase === 'won' ? (winnerOf(game) ?? null) : null,
    shotsDue: record.shotsDue,
    rules: record.rules,
    names: record.names,
    present: [presence.has(id, 1), presence.has(id, 2)],
    turnSeconds: start.turnSeconds ?? null,
    secondsLeft: msLeft === undefined ? null : Math.ceil(msLeft / 1000),
    ending: life.context.ending ?? null,
    rematchStatus: rematchStatusOf(life) ?? null,
    // A room's ID lets anyone join it.
    room: (you && start.room) ?? null,
    proposed: stageOf(life) === 'proposed' || undefined,
    handedOver: (!you && record.formerTokenHashes.includes(tokenHash ?? '')) || undefined,
  };
}
