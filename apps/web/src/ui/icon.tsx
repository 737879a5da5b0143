import type { VNode } from 'preact';

const PATHS = {
  back: 'M15 5l-7 7 7 7',
  chart: 'M4 4v16h16M8 15l4-5 3 3 5-7',
  close: 'M6 6l12 12M18 6L6 18',
  copy: 'M9 9h11v11H9zM15 5V4H4v11h1',
  dice: 'M4 4h16v16H4zM8.5 8.5h.01M15.5 8.5h.01M12 12h.01M8.5 15.5h.01M15.5 15.5h.01',
  download: 'M12 4v11M7 11l5 5 5-5M5 20h14',
  empty: 'M4 4h16v16H4zM4 12l8-8M4 20L20 4M12 20l8-8',
  first: 'M18 5l-7 7 7 7M6 5v14',
  flag: 'M6 21V4M6 5h12l-3 4 3 4H6',
  forward: 'M9 5l7 7-7 7',
  hint: 'M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0112 0c0 3-3 4-3 6z',
  horizontal: 'M3 12h18M7 8l-4 4 4 4M17 8l4 4-4 4',
  last: 'M6 5l7 7-7 7M18 5v14',
  link: 'M9 15l6-6M11 6l1-1a5 5 0 017 7l-1 1M13 18l-1 1a5 5 0 01-7-7l1-1',
  log: 'M5 5a2 2 0 012-2h12v14H7a2 2 0 000 4h12M5 5v14M9 8h6M9 12h4',
  open: 'M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z',
  pause: 'M8 5v14M16 5v14',
  people: 'M5 8a3 3 0 106 0 3 3 0 10-6 0M2 20a6 6 0 0112 0M15 5a3 3 0 010 6M17 15a6 6 0 015 5',
  phone: 'M7 3h10v18H7zM11 18h2',
  play: 'M7 4l13 8-13 8z',
  rotate: 'M20 4v5h-5M19.5 9A8 8 0 1020 13',
  settings:
    'M4 7h9M17 7h3M4 17h3M11 17h9M13 7a2 2 0 104 0 2 2 0 10-4 0M7 17a2 2 0 104 0 2 2 0 10-4 0',
  spy: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0M9 12a3 3 0 106 0 3 3 0 10-6 0',
  target: 'M5 12a7 7 0 1014 0 7 7 0 10-14 0M12 2v6M12 16v6M2 12h6M16 12h6',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5',
  undo: 'M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-3',
  vertical: 'M12 3v18M8 7l4-4 4 4M8 17l4 4 4-4',
  warning: 'M12 3l10 18H2zM12 10v5M12 18h.01',
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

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
