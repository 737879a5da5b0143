import { opponentOf, type Player } from '@battleship/engine';
import type { GameAddress, GameStatus, GameSummary } from '@battleship/online';
import * as v from 'valibot';
import type { Device } from '../device.ts';
import { NOTHING_UNPLAYED } from '../unplayed.ts';
import { isEnded, type RematchState, type Seat, type SeatStatus, seatSchema } from './seat.ts';

/** Where a front end stores its online games. */
export interface Seats {
  /** The latest first. */
  all(): Seat[];
  read(address: GameAddress): Seat | undefined;
  write(seat: Seat): void;
  remove(address: GameAddress): void;
  /** Gets a game's save once, when its end is news. */
  keepSave(seat: Seat, save: string, you: Player): void;
}

export interface OnlineDevice extends Device {
  readonly seats: Seats;
  /** The secret with which to take a seat that is not stored yet. */
  tokenFor(server: string): string;
}

export function newSeat({ server, id }: GameAddress, token: string): Seat {
  return v.parse(seatSchema, { server, id, token, updated: Date.now() });
}

/** Stores a seat that `token` holds, unless it is stored already. */
export function addSeat(seats: Seats, address: GameAddress, token: string): void {
  if (!seats.read(address)) seats.write(newSeat(address, token));
}

/** Stores how a game stands, if that is news. `isSeen` is whether the person is looking at it. */
export function record(seats: Seats, seat: Seat, game: GameSummary, isSeen: boolean): void {
  const { you, winner, turn, ready, rules, shots, names } = game;
  if (!you) {
    // It has gone to another device, or somebody else was quicker to take it.
    if (seat.rules || game.joined) seats.remove(seat);
    return;
  }
  const news = {
    status: winner && (isSeen || seat.status === 'over') ? 'over' : statusOf(game, you),
    shots,
    opponent: names[opponentOf(you)],
    rematch: rematchStateOf(game),
  } satisfies Partial<Seat>;
  const isNews = Object.entries(news).some(([key, value]) => seat[key as keyof Seat] !== value);
  if (!isNews && seat.rules) return;
  // First, since an acceptance that is stored is news no more.
  if (game.rematch && news.rematch === 'accepted' && seat.rematch !== 'accepted')
    addSeat(seats, { server: seat.server, id: game.rematch.id }, seat.token);
  const hasMoved = ready[you] && (turn !== you || shots !== seat.shots);
  seats.write({ ...seat, ...news, ...(hasMoved && NOTHING_UNPLAYED), rules, updated: Date.now() });
}

/** For a game that the server no longer has. An end stays listed until it has been seen. */
export function recordExpiry(seats: Seats, seat: Seat, isSeen: boolean): void {
  const unseen = isSeen ? 'over' : seat.status;
  const status = isEnded(seat) ? unseen : 'gone';
  if (status !== seat.status || seat.rematch) seats.write({ ...seat, status, rematch: undefined });
}

export function rematchStateOf({
  you,
  rematch,
  rematchStatus,
}: GameStatus): RematchState | undefined {
  if (!rematch) return undefined;
  if (rematchStatus && rematchStatus !== 'waiting') return rematchStatus;
  if (rematch.by !== you) return 'offered';
  // A server that tells of no answers has seated both players already.
  return rematchStatus ? 'asked' : 'accepted';
}

function statusOf({ winner, ending, joined, ready, turn }: GameSummary, you: Player): SeatStatus {
  if (ending === 'withdrawn') return 'calledOff';
  if (winner) return winner === you ? 'won' : 'lost';
  if (!joined) return 'inviting';
  if (!ready[you]) return 'placing';
  return turn === you ? 'yourTurn' : 'waiting';
}
