/** Layouts that fit a position, counted or estimated. */
export interface Census {
  readonly layouts: number;
  /** For each berth, the number of those layouts that have a ship in it. */
  readonly tally: Float64Array;
}
