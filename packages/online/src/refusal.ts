import type { Refusal } from '@battleship/engine';

/** Why the server said no, where no rule of the game did. */
export type ServerRefusal =
  | { code: 'not-json' }
  | { code: 'no-token' }
  | { code: 'no-seat' }
  | { code: 'no-such-game' }
  | { code: 'no-such-route' }
  | { code: 'seat-taken' }
  | { code: 'game-not-over' }
  | { code: 'body-too-large'; limit: number }
  | { code: 'too-many-requests'; seconds: number }
  | { code: 'store-away' };

/** Why the client gave up, or did not ask. */
type ClientRefusal =
  | { code: 'unreachable' }
  | { code: 'no-server' }
  | { code: 'move-pending' }
  | { code: 'fleet-damaged' };

export type OnlineRefusal = Refusal | ServerRefusal | ClientRefusal;

export type OnlineResult<T> =
  | { readonly ok: true; readonly value: T }
  | { readonly ok: false; readonly refusal: OnlineRefusal };
