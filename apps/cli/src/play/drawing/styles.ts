import { Chalk, type ColorSupportLevel } from 'chalk';

export type Style = (text: string) => string;

/** Node's count of colour bits honours `NO_COLOR` and `FORCE_COLOR`. */
const LEVELS: Readonly<Record<number, ColorSupportLevel>> = { 4: 1, 8: 2, 24: 3 };
const level = process.stdout.isTTY ? (LEVELS[process.stdout.getColorDepth()] ?? 0) : 0;
const chalk = new Chalk({ level });

/** Sets both colours, so that it reads on a light theme as on a dark one. */
function tile(text: number, ground: number, basic: Style): Style {
  return level > 1 ? chalk.ansi256(text).bgAnsi256(ground) : basic;
}

export const STYLES = {
  plain: (text) => text,
  faint: chalk.dim,
  strong: chalk.bold,
  warning: chalk.bold.red,
  header: tile(231, 24, chalk.inverse),
  qr: tile(231, 16, chalk.whiteBright.bgBlack),
  unknown: tile(74, 17, chalk.cyan.bgBlue),
  miss: tile(195, 25, chalk.whiteBright.bgBlue),
  hit: tile(16, 214, chalk.black.bgYellow),
  sunk: tile(231, 124, chalk.whiteBright.bgRed),
  ship: tile(238, 250, chalk.black.bgWhite),
  held: tile(16, 78, chalk.black.bgGreen),
  misplaced: tile(231, 160, chalk.whiteBright.bgRed),
  marked: tile(16, 213, chalk.black.bgMagenta),
  aim: tile(16, 231, chalk.black.bgWhiteBright),
} as const satisfies Record<string, Style>;

/** From cold to hot. */
export const HEAT_STYLES: readonly Style[] = [
  tile(110, 17, chalk.cyan.bgBlue),
  tile(189, 54, chalk.whiteBright.bgBlue),
  tile(231, 90, chalk.whiteBright.bgMagenta),
  tile(231, 162, chalk.whiteBright.bgMagenta),
  tile(16, 217, chalk.black.bgRedBright),
];
