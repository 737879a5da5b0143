import type { Dimensions } from '@battleship/engine';
import type { VNode } from 'preact';
import { memo } from '../ui/memo.ts';
import { UNIT } from './hull.tsx';

/** Centre, radius and shape of each bank, on a sea 100 wide. */
const BANKS = [
  [6, 12, 34, 1],
  [96, 84, 42, 4],
  [30, 104, 20, 2],
  [82, 6, 15, 6],
] as const;

const CONTOURS = [1, 0.7, 0.42].map((depth) =>
  BANKS.map(([x, y, radius, phase]) => contour(x, y, radius * depth, phase + depth)).join(''),
);

/** Depth contours and the grid. They are the same in every game and tell nothing. */
export const Seabed = memo(({ rows, columns }: Dimensions): VNode => {
  const [width, height] = [columns * UNIT, rows * UNIT];
  const lines = (count: number, line: (offset: number) => string): string =>
    Array.from({ length: count - 1 }, (_, index) => line((index + 1) * UNIT)).join('');
  return (
    <>
      <svg
        width={width}
        height={height}
        viewBox="0 0 100 100"
        preserveAspectRatio="xMidYMid slice"
        aria-hidden="true"
      >
        {CONTOURS.map((path) => (
          <path key={path} class="contour" d={path} />
        ))}
      </svg>
      <path
        class="graticule"
        d={lines(rows, (y) => `M0 ${y}H${width}`) + lines(columns, (x) => `M${x} 0V${height}`)}
      />
    </>
  );
});

function contour(x: number, y: number, radius: number, phase: number): string {
  const points = Array.from({ length: 90 }, (_, step) => {
    const angle = (step * Math.PI) / 45;
    const swell = (waves: number): number => Math.sin(waves * angle + phase * waves) / waves;
    const reach = radius * (1 + 0.3 * (swell(2) + swell(5) + swell(9) / 2));
    return `${(x + reach * Math.cos(angle)).toFixed(1)} ${(y + reach * Math.sin(angle)).toFixed(1)}`;
  });
  return `M${points.join('L')}z`;
}
