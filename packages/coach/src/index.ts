export { type Hint, hintFor } from './hint.ts';
export { type Judgement, judgeShot, VERDICTS, type Verdict } from './judgement.ts';
export { type Progress, type Review, review, reviewInSteps } from './review.ts';
export type { ReviewedShot, Summary } from './summary.ts';
