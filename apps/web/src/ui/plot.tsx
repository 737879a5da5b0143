import type { VNode } from 'preact';

export interface Line {
  /** Evenly spaced from left to right. */
  readonly values: readonly number[];
  /** The second line is told from the first by its dashes as well as its colour. */
  readonly look: 'first' | 'second';
  /** Which values get a dot. */
  readonly dots?: readonly number[];
}

interface PlotProps {
  /** What the lines show, for those who cannot see them. */
  label: string;
  lines: readonly Line[];
  range: readonly [low: number, high: number];
  labelOf(value: number): string;
  /** Draws an upright line at this place among the values. */
  cursor?: number;
  onSeek?(index: number): void;
}

const SIZE = 1000;

/** A small line chart that stretches to fill its place. */
export function Plot({ label, lines, range, labelOf, cursor, onSeek }: PlotProps): VNode {
  const [low, high] = range;
  const steps = (lines[0]?.values.length ?? 1) - 1;
  const xOf = (index: number): number => (steps ? (index / steps) * SIZE : SIZE / 2);
  const yOf = (value: number): number => ((high - value) / (high - low)) * SIZE;
  const seek = (event: PointerEvent): void => {
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    const share = Math.min(Math.max((event.clientX - left) / width, 0), 1);
    if (event.buttons === 1) onSeek?.(Math.round(share * steps));
  };
  return (
    <div class="plot">
      <div class="scale" aria-hidden="true">
        <span>{labelOf(high)}</span>
        <span>{labelOf(low)}</span>
      </div>
      <svg
        viewBox={`0 0 ${SIZE} ${SIZE}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={label}
        onPointerDown={seek}
        onPointerMove={seek}
      >
        <path class="levels" d={[0, SIZE / 2, SIZE].map((y) => `M0 ${y}H${SIZE}`).join('')} />
        {lines.map(({ values, look, dots = [] }) => {
          const points = values.map((value, i) => `${xOf(i).toFixed(1)} ${yOf(value).toFixed(1)}`);
          return (
            <g key={look} class={look}>
              <path class="trace" d={`M${points.join('L')}`} />
              <path class="dots" d={dots.map((index) => `M${points[index]}h.01`).join('')} />
            </g>
          );
        })}
        {cursor !== undefined && <path class="now" d={`M${xOf(cursor)} 0V${SIZE}`} />}
      </svg>
    </div>
  );
}
