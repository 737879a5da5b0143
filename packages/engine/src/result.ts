import type { Refusal } from './refusal.ts';

export type Result<T> =
  { readonly ok: true; readonly value: T } | { readonly ok: false; readonly refusal: Refusal };

export function accept<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function refuse(refusal: Refusal): Result<never> {
  return { ok: false, refusal };
}

/** A refusal where no result can be returned, as in a constructor. */
export class RefusalError extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(`Refused: ${JSON.stringify(refusal)}`);
    this.name = 'RefusalError';
    this.refusal = refusal;
  }
}

/** The value, for callers who know that there is one. Throws a `RefusalError` otherwise. */
export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new RefusalError(result.refusal);
  return result.value;
}

/** Every value, or the first refusal. */
export function collect<T>(results: readonly Result<T>[]): Result<T[]> {
  return results.find((result) => !result.ok) ?? accept(results.map(unwrap));
}
