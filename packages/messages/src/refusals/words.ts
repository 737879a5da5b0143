import type { Refusal, RefusalCode } from '@battleship/engine';

export type Describe = (refusal: Refusal) => string;

/** A phrase for each code, with no capital or full stop, so that it can follow a colon. */
export type RefusalWords = {
  readonly [Code in RefusalCode]:
    | string
    | ((refusal: Extract<Refusal, { code: Code }>, describe: Describe) => string);
};
