export {
  type Hint,
  hintOf,
  type Review,
  type ReviewedShot,
  review,
  type Verdict,
} from '@battleship/coach';
