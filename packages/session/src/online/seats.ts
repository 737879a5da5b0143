import { type Game, opponentOf, type Player, type Rules } from '@battleship/engine';
import {
  createGame,
  type GameAddress,
  type GameStatus,
  type GameSummary,
  lifeOf,
  type OnlineResult,
} from '@battleship/online';
import { stageOf } from '@battleship/online/life';
import * as v from 'valibot';
import type { Device } from '../device.ts';
import { NOTHING_UNPLAYED } from '../unplayed.ts';
import { nameOn } from './name.ts';
import { isEnded, isSeen, type Seat, type Standing, seatSchema } from './seat.ts';

/** Where a front end stores its online games. */
export interface Seats {
  /** The latest first. */
  all(): Seat[];
  read(address: GameAddress): Seat | undefined;
  write(seat: Seat): void;
  remove(address: GameAddress): void;
  /** Called once for each game that is won or lost. One that ended in placing has no ships. */
  keepResult(seat: Seat, game: Game, you: Player): void;
}

export interface OnlineDevice extends Device {
  readonly seats: Seats;
  /** The secret with which to take a seat that is not stored yet. */
  tokenFor(server: string): string;
}

/** Makes a game in which this device is Player One, under the device's name. */
export async function invite(
  device: OnlineDevice,
  server: string,
  rules: Rules,
  { turnSeconds }: { readonly turnSeconds?: number } = {},
): Promise<OnlineResult<GameAddress>> {
  const token = device.tokenFor(server);
  const game = await createGame(server, token, rules, { name: nameOn(device), turnSeconds });
  if (game.ok) addSeat(device.seats, game.value, token);
  return game;
}

export function newSeat({ server, id }: GameAddress, token: string): Seat {
  return v.parse(seatSchema, { server, id, token, updated: Date.now() });
}

/** Stores a seat that `token` holds, unless it is stored already. */
export function addSeat(seats: Seats, address: GameAddress, token: string): void {
  if (!seats.read(address)) seats.write(newSeat(address, token));
}

/** Stores how a game stands, if that has changed. `isInSight` is whether the person is looking at it. */
export function record(
  seats: Seats,
  seat: Seat,
  game: GameSummary,
  { isInSight = false, lastState = seat.lastState } = {},
): void {
  const { you, turn, ready, rules, shots, rematch } = game;
  const standing = standingOf(game);
  if (!standing) {
    // Somebody else was quicker to take the seat.
    if (seat.rules || game.joined) seats.remove(seat);
    return;
  }
  // Stored first: once this seat says `accepted`, the rematch's seat would never be added.
  if (rematch && standing.rematch === 'accepted' && seat.rematch !== 'accepted')
    addSeat(seats, { server: seat.server, id: rematch.id }, seat.token);

  const status = seat.status === 'over' && isEnded(standing) ? 'over' : standing.status;
  const hasMovedOn = status !== seat.status || shots !== seat.shots;
  const isNews = hasMovedOn || isRematchNews(seat, standing);
  const hasPlayed = !you || (ready[you] && (turn !== you || shots !== seat.shots));
  const next: Seat = {
    ...seat,
    ...standing,
    ...(hasPlayed && NOTHING_UNPLAYED),
    status,
    rules,
    deadline: isSameDeadline(seat, standing) ? seat.deadline : standing.deadline,
    lastState: isEnded(standing) ? undefined : lastState,
    updated: hasMovedOn || standing.rematch !== seat.rematch ? Date.now() : seat.updated,
    seen: isInSight || (isSeen(seat) && !isNews),
    unlisted: isInSight ? undefined : seat.unlisted,
  };
  const keys = Object.keys(next) as (keyof Seat)[];
  if (keys.some((key) => JSON.stringify(next[key]) !== JSON.stringify(seat[key])))
    seats.write(next);
}

/** For a game that the server no longer has. An end stays listed until it has been seen. */
export function recordExpiry(seats: Seats, seat: Seat, isInSight: boolean): void {
  const status = isEnded(seat) ? seat.status : 'gone';
  const seen = isInSight || isSeen(seat);
  if (status === seat.status && seen === isSeen(seat) && !seat.rematch) return;
  const gone = { rematch: undefined, deadline: undefined, lastState: undefined };
  seats.write({ ...seat, ...gone, status, seen, updated: Date.now() });
}

/** Nothing for someone who only watches. */
export function standingOf(game: GameSummary): Standing | undefined {
  const { you, shots, names, deadline, ending } = game;
  const moved = { status: 'moved', shots, deadline: undefined, rematch: undefined } as const;
  if (!you) return game.isHandedOver ? moved : undefined;
  const [status, rematch] = [statusOf(game, you), rematchOf(game)];
  return { status, shots, opponent: names[opponentOf(you)], deadline, ending, rematch };
}

function statusOf(game: GameSummary, you: Player): Seat['status'] {
  const { ending, winner, ready, turn, mayClaim } = game;
  const stage = stageOf(lifeOf(game));
  if (stage === 'inviting') return 'inviting';
  if (ending === 'withdrawn') return 'calledOff';
  if (ending === 'unknown') return 'over';
  if (stage === 'over') return winner === you ? 'won' : 'lost';
  if (mayClaim) return 'mayClaim';
  if (!ready[you]) return 'placing';
  return turn === you ? 'yourTurn' : 'waiting';
}

function rematchOf({ you, rematch, rematchStatus }: GameStatus): Seat['rematch'] {
  if (rematchStatus !== 'waiting') return rematchStatus;
  return rematch?.by === you ? 'asked' : 'offered';
}

/** The opponent's offer is news, and so is their refusal. An accepted rematch gets a row of its own. */
function isRematchNews({ rematch: before }: Standing, { rematch: now }: Standing): boolean {
  return now !== before && (now === 'offered' || (now === 'declined' && before !== 'offered'));
}

/** The server rounds its clock to seconds, and one that has run out stays at none. */
function isSameDeadline({ deadline: a }: Standing, { deadline: b }: Standing): boolean {
  return (
    a !== undefined && b !== undefined && (Math.abs(a - b) < 2000 || Math.max(a, b) <= Date.now())
  );
}
