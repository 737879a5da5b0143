import type { VNode } from 'preact';

const POINTS = [45, 135, 225, 315, 90, 180, 270, 0];

/** The compass rose. */
export function Rose(): VNode {
  return (
    <svg class="rose" viewBox="-50 -50 100 100" aria-hidden="true">
      <circle class="rose-dial" r="39" />
      <circle class="rose-degrees" r="36" pathLength="72" />
      <circle class="rose-ring" r="24" />
      {POINTS.map((bearing) => {
        const reach = bearing % 90 ? 31 : 49;
        return (
          <g key={bearing} class={bearing ? '' : 'rose-north'} transform={`rotate(${bearing})`}>
            <path class="rose-lit" d={`M0 0V-${reach}L-7-7z`} />
            <path class="rose-shaded" d={`M0 0V-${reach}L7-7z`} />
          </g>
        );
      })}
    </svg>
  );
}
