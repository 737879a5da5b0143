export { type Hint, hintOf } from './hint.ts';
export type { Judgement, Verdict } from './judgement.ts';
export { type Progress, type Review, review, reviewInSteps } from './review.ts';
export type { ReviewedShot, Summary } from './summary.ts';
