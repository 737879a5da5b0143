import type { Refusal } from '@battleship/engine';
import type { RoomRefusal } from './room-protocol.ts';

/** Why the server said no, where no rule of the game did. */
export type ServerRefusal =
  | { code: 'not-json' }
  | { code: 'no-token' }
  | { code: 'no-seat' }
  | { code: 'no-such-game' }
  | { code: 'no-such-route' }
  | { code: 'seat-taken' }
  | { code: 'game-not-over' }
  | { code: 'game-begun' }
  | { code: 'time-not-up' }
  | { code: 'no-such-handover' }
  | { code: 'too-many-handovers'; limit: number }
  | RoomRefusal
  | { code: 'body-too-large'; limit: number }
  | { code: 'too-many-requests'; seconds: number }
  | { code: 'store-away' }
  | { code: 'later-store' };

/** Why the client gave up, or did not ask. */
type ClientRefusal =
  | { code: 'unreachable' }
  | { code: 'no-server' }
  | { code: 'server-moved'; server: string }
  | { code: 'move-pending' }
  | { code: 'fleet-damaged' };

export type OnlineRefusal = Refusal | ServerRefusal | ClientRefusal;

export type OnlineResult<T> =
  | { readonly ok: true; readonly value: T }
  | { readonly ok: false; readonly refusal: OnlineRefusal };
