// A seat as a device stores it, and the list that the seats make. The first screen loads this.
import { RESIGN_REASONS, rulesSchema } from '@battleship/engine';
import * as v from 'valibot';
import { unplayedSchema } from '../unplayed.ts';

/** In these the game waits for the player. The most pressing is first. */
const WANTED = ['mayClaim', 'yourTurn', 'placing'] as const;
/** `moved` is to another device. `over` is an end of which no more is known. */
const ENDED = ['won', 'lost', 'calledOff', 'moved', 'over'] as const;

/** In milliseconds since 1970. */
const time = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));

/** Every later release must read this. */
export const seatSchema = v.object({
  server: v.string(),
  id: v.string(),
  token: v.string(),
  ...unplayedSchema.entries,
  /** The moves that the server has not answered, as the client's `Outbox` writes them. */
  outbox: v.optional(v.string()),
  /** The client's `lastState`, from which the boards are drawn while there is no network. */
  lastState: v.optional(v.string()),
  /** When the game last moved on. */
  updated: v.optional(time, 0),
  /** Absent until the server has answered. */
  rules: v.optional(rulesSchema),
  status: v.optional(v.picklist([...WANTED, 'inviting', 'waiting', ...ENDED, 'gone']), 'placing'),
  shots: v.optional(v.number(), 0),
  opponent: v.optional(v.string()),
  deadline: v.optional(time),
  ending: v.optional(v.picklist(['sunk', 'resigned', ...RESIGN_REASONS, 'unknown'])),
  /** `asked` is by this player, and `offered` by the other. */
  rematch: v.optional(v.picklist(['asked', 'offered', 'accepted', 'declined', 'withdrawn'])),
  /** Whether the player has had the game open since it last moved on. See `isSeen`. */
  seen: v.optional(v.boolean()),
  /** Whether the player has taken it off the list. */
  unlisted: v.optional(v.boolean()),
});

export type Seat = Readonly<v.InferOutput<typeof seatSchema>>;

/** How a game stands for one of its players. */
export type Standing = Pick<
  Seat,
  'status' | 'shots' | 'opponent' | 'deadline' | 'ending' | 'rematch'
>;

export function isEnded({ status }: Standing): boolean {
  return ENDED.some((end) => end === status);
}

/** Seats from before version 2 have no `seen`. There, `over` is any end that has been seen. */
export function isSeen({ seen, status }: Seat): boolean {
  return seen ?? status === 'over';
}

/** Whether the game waits for this player. */
export function isWanted({ status, rematch }: Standing): boolean {
  return rematch === 'offered' || WANTED.some((wanted) => wanted === status);
}

/** A game is listed until its end has been seen, and while a rematch awaits an answer. */
export function isListed(seat: Seat): boolean {
  const isOnOffer = seat.rematch === 'asked' || seat.rematch === 'offered';
  return !seat.unlisted && (!isEnded(seat) || !isSeen(seat) || isOnOffer);
}

/** For sorting: games that need the player, by their clocks, then those that have ended. */
export function byUrgency(a: Seat, b: Seat): number {
  const rank = (seat: Seat): number => (isWanted(seat) && !seat.outbox ? 0 : isEnded(seat) ? 1 : 2);
  const due = (seat: Seat): number => (rank(seat) === 0 && seat.deadline) || Number.MAX_VALUE;
  return rank(a) - rank(b) || due(a) - due(b);
}

/** Why a player who is looking elsewhere should come back to this game. */
export type Call = Seat['status'] | 'offered' | 'declined';

export function callOf(standing: Standing): Call | undefined {
  const { status, rematch } = standing;
  if (rematch) return rematch === 'offered' || rematch === 'declined' ? rematch : undefined;
  return isWanted(standing) || (isEnded(standing) && status !== 'moved') ? status : undefined;
}

/** The games with news that calls the player, the most pressing first. */
export function callsIn(seats: readonly Seat[]): { seat: Seat; call: Call }[] {
  return seats
    .filter((seat) => isListed(seat) && !isSeen(seat) && seat.rules && !seat.outbox)
    .sort(byUrgency)
    .flatMap((seat) => {
      const call = callOf(seat);
      return call ? [{ seat, call }] : [];
    });
}
