import type { Refusal } from '@battleship/engine';
import type { ServerRefusal } from '@battleship/online/refusal';

type Status = 400 | 401 | 403 | 404 | 409 | 413 | 429 | 503;

/** Ends a request with a refusal. */
export class Refused extends Error {
  readonly status: Status;
  readonly refusal: Refusal | ServerRefusal;

  constructor(status: Status, refusal: Refusal | ServerRefusal) {
    super(refusal.code);
    this.status = status;
    this.refusal = refusal;
  }
}

export function tooManyRequests(seconds: number): Refused {
  return new Refused(429, { code: 'too-many-requests', seconds });
}
