// What a player or a watcher is told of a game.
import { endingOf, type Player, shotsDueOf, shotsOf, turnOf, winnerOf } from '@battleship/engine';
import type { GameOverview, GameState, SentSummary } from '@battleship/online/protocol';
import type { Presence } from '../presence.ts';
import type { HostedGame } from './hosted-game.ts';

export function stateOf(
  game: HostedGame,
  presence: Presence,
  you: Player | null,
  after: number,
): GameState {
  const stamp = stampOf(game, presence, you);
  const events = game.record.eventsFor(you, after);
  return Object.assign(overviewOf(game, presence, you), { stamp, events });
}

export function summaryOf(game: HostedGame, presence: Presence, you: Player | null): SentSummary {
  const { seats, ready, rematch = null } = game.record;
  const shots = shotsOf(game.record.game).length;
  return { ...overviewOf(game, presence, you), joined: seats.length === 2, ready, shots, rematch };
}

/** Stands for all in a state that can change without an event. */
export function stampOf(
  { id, record }: HostedGame,
  presence: Presence,
  you: Player | null,
): string {
  const present = `${Number(presence.has(id, 1))}${Number(presence.has(id, 2))}`;
  const hasBegun = Number(record.turnStart !== undefined);
  return `${you ?? 0}${present}${hasBegun}${record.rematchStatus ?? ''}`;
}

function overviewOf(hosted: HostedGame, presence: Presence, you: Player | null): GameOverview {
  const { id, record, msLeft } = hosted;
  const { game, phase, start } = record;
  return {
    version: record.version,
    you,
    phase,
    turn: turnOf(game) ?? null,
    winner: phase === 'won' ? (winnerOf(game) ?? null) : null,
    shotsDue: shotsDueOf(game),
    rules: record.rules,
    names: record.names,
    present: [presence.has(id, 1), presence.has(id, 2)],
    turnSeconds: start.turnSeconds ?? null,
    secondsLeft: msLeft === undefined ? null : Math.ceil(msLeft / 1000),
    ending: phase === 'won' ? (endingOf(game) ?? null) : null,
    rematchStatus: record.rematchStatus ?? null,
    // A room's ID lets anyone join it.
    room: (you && start.room) ?? null,
  };
}
