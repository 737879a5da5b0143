import {
  type Fleet,
  makeRules,
  makeSize,
  type Player,
  PRESET_NAMES,
  PRESETS,
  type Rules,
  type Shot,
  squadronsOf,
  type View,
} from '@battleship/engine';
import { LANGUAGES, type Language } from '@battleship/messages';
import { COACH_WORDS, type CoachWords } from '@battleship/messages/coach';
import { GAME_WORDS, type GameWords } from '@battleship/messages/game';
import { PLAY_WORDS, type PlayWords } from '@battleship/messages/play';
import { describeRefusal } from '@battleship/messages/refusals';
import { TERMINAL_WORDS, type TerminalWords } from '@battleship/messages/terminal';
import type { OnlineRefusal } from '@battleship/online';
import { shortOfCertain } from '../coach/phrasing.ts';
import { cellName } from './cursor.ts';
import type { LiveGame, Seating } from './games/live-game.ts';

type Seated = Pick<LiveGame, 'view' | 'seating'>;

/** Node takes its locale from `LC_ALL`, `LC_MESSAGES` and `LANG`, or from the system's settings. */
export function localLanguage(): Language {
  const code = new Intl.NumberFormat().resolvedOptions().locale.split('-')[0];
  return code === 'no' || code === 'nn'
    ? 'nb'
    : (LANGUAGES.find((known) => known === code) ?? 'en');
}

/** Puts the game's things into one language's words. */
export class Wording {
  readonly language: Language;
  readonly play: PlayWords;
  readonly game: GameWords;
  readonly coach: CoachWords;
  readonly terminal: TerminalWords;

  constructor(language: Language) {
    this.language = language;
    this.play = PLAY_WORDS[language];
    this.game = GAME_WORDS[language];
    this.coach = COACH_WORDS[language];
    this.terminal = TERMINAL_WORDS[language];
  }

  refusal(refusal: OnlineRefusal): string {
    return describeRefusal(this.language, refusal);
  }

  /** The rules and the opponent, on one line. */
  summary(rules: Rules, seating: Seating): string {
    const text = (some: Rules): string => JSON.stringify(makeRules(some));
    const preset = PRESET_NAMES.find((name) => text(PRESETS[name]) === text(rules));
    const { twoPeople, online, watching } = this.play;
    const against =
      seating.type === 'computer'
        ? `${this.game.computer}: ${this.game.levels[seating.level]}`
        : { shared: twoPeople, online, watcher: watching }[seating.type];
    return `${preset ? this.game.presets[preset] : `${rules.rows}×${rules.columns}`} · ${against}`;
  }

  rules({ contact, announce, fireAgain, salvo }: Rules): string[] {
    const { play } = this;
    const others = [
      !announce && play.unannounced,
      fireAgain && play.fireAgain,
      salvo && play.salvo,
    ];
    return [play.contacts[contact], ...others.filter((line) => typeof line === 'string')];
  }

  player({ view, seating }: Seated, player: Player): string {
    if (!hasOwnSide(seating)) return this.game.players[player];
    if (player === view.player) return this.play.you;
    return seating.type === 'computer' ? this.game.computer : this.play.opponent;
  }

  waters({ view, seating }: Seated, owner: Player): string {
    if (!hasOwnSide(seating)) return this.game.players[owner];
    return owner === view.player ? this.play.yourWaters : this.play.enemyWaters;
  }

  /** How a game that is over has ended. */
  outcome(game: Seated): string {
    const { winner, resigned, player }: View = game.view;
    const isYou = (who: Player): boolean => hasOwnSide(game.seating) && who === player;
    const { youWin, wins, youResigned } = this.play;
    return [
      resigned && (isYou(resigned) ? youResigned : this.play.resigned(this.player(game, resigned))),
      winner && (isYou(winner) ? youWin : wins(this.player(game, winner))),
    ]
      .filter(Boolean)
      .join(' ');
  }

  shot({ at, result }: Shot): string {
    return `${cellName(at)} ${this.game.results[result]}`;
  }

  /** Ways to write a fleet, from the longest to the shortest. */
  fleets(fleet: Fleet): string[] {
    const counted = squadronsOf(fleet).map(
      ({ size, count }) => makeSize(size) + (count > 1 ? `(${count})` : ''),
    );
    return [
      fleet.map((size) => (size.width === 1 ? '■'.repeat(size.length) : makeSize(size))).join(' '),
      fleet.map(makeSize).join(' '),
      counted.join(' '),
    ];
  }

  number(value: number, options?: Intl.NumberFormatOptions): string {
    return value.toLocaleString(this.language, options);
  }

  chance(chance: number): string {
    return this.number(shortOfCertain(chance, 0.01), { style: 'percent' });
  }
}

/** Whether one of the two players is "you". */
export function hasOwnSide({ type }: Seating): boolean {
  return type === 'computer' || type === 'online';
}
