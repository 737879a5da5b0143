export interface Curve {
  readonly name: string;
  /** At index n, the games won with n shots. */
  readonly histogram: readonly number[];
}

export interface Panel {
  readonly title: string;
  readonly curves: readonly Curve[];
}

const PLOT = { width: 340, height: 190 };
const CELL = { width: 410, height: 270 };
const MOST_SHOTS = 100;

/** One for each level, told apart by dashes as well as colour. */
const STROKES = [
  'stroke="#6b7785" stroke-dasharray="2 3"',
  'stroke="#9a6a00" stroke-dasharray="8 3 2 3"',
  'stroke="#1b5a7e" stroke-dasharray="6 4"',
  'stroke="#b8321a"',
];

const xOf = (shots: number): number => (shots * PLOT.width) / MOST_SHOTS;
const yOf = (share: number): number => Number((PLOT.height * (1 - share)).toFixed(1));

/** An SVG of the share of games won by each shot, with two panels to a row. */
export function drawGamesWon(panels: readonly Panel[]): string {
  const height = 30 + CELL.height * Math.ceil(panels.length / 2);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${2 * CELL.width} ${height}" font-family="sans-serif" font-size="12" fill="#13273f">`,
    '<title>Games won by shot number</title>',
    '<rect width="100%" height="100%" fill="#fbf7ec"/>',
    ...(panels[0]?.curves ?? []).map(drawKey),
    ...panels.flatMap(drawPanel),
    '</svg>\n',
  ].join('\n');
}

function drawKey({ name }: Curve, rank: number): string {
  const x = 220 + 110 * rank;
  return `<path d="M${x} 18h32" stroke-width="2" ${STROKES[rank]}/><text x="${x + 38}" y="22">${name}</text>`;
}

function drawPanel({ title, curves }: Panel, rank: number): string[] {
  const [left, top] = [50 + CELL.width * (rank % 2), 60 + CELL.height * Math.floor(rank / 2)];
  const grid = [0, 20, 40, 60, 80, 100].flatMap((tick) => [
    `<path d="M${xOf(tick)} 0v${PLOT.height}M0 ${yOf(tick / 100)}h${PLOT.width}" stroke="#ddd5bf"/>`,
    `<text x="${xOf(tick)}" y="${PLOT.height + 16}" text-anchor="middle">${tick}</text>`,
    `<text x="-6" y="${yOf(tick / 100) + 4}" text-anchor="end">${tick}%</text>`,
  ]);
  return [
    `<g transform="translate(${left} ${top})">`,
    `<text y="-10" font-weight="bold">${title}: games won by shot number</text>`,
    ...grid,
    ...curves.map(drawCurve),
    '</g>',
  ];
}

function drawCurve({ histogram }: Curve, rank: number): string {
  const wonBy = (shots: number): number =>
    histogram.slice(0, shots + 1).reduce((sum, games) => sum + games, 0);
  const points = Array.from(
    { length: MOST_SHOTS + 1 },
    (_, shots) => `${xOf(shots)},${yOf(wonBy(shots) / wonBy(MOST_SHOTS))}`,
  );
  return `<polyline points="${points.join(' ')}" fill="none" stroke-width="2" ${STROKES[rank]}/>`;
}
