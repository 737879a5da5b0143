import {
  type Fleet,
  makeSize,
  type Player,
  type Rules,
  type Shot,
  squadronsOf,
} from '@battleship/engine';
import { LANGUAGES, type Language } from '@battleship/messages';
import { COACH_WORDS, type CoachWords } from '@battleship/messages/coach';
import { GAME_WORDS, type GameWords } from '@battleship/messages/game';
import { describeTime, ONLINE_WORDS, type OnlineWords } from '@battleship/messages/online';
import { PLAY_WORDS, type PlayWords } from '@battleship/messages/play';
import { describeRefusal } from '@battleship/messages/refusals';
import { describeRules } from '@battleship/messages/rules';
import {
  describeOutcome,
  type PlayerWords,
  playerWords,
  SESSION_WORDS,
  type SessionWords,
} from '@battleship/messages/session';
import { TERMINAL_WORDS, type TerminalWords } from '@battleship/messages/terminal';
import type { OnlineRefusal, OnlineState } from '@battleship/online';
import { cellName, presetOf, type Seating, type Session } from '@battleship/session';
import { LocalSession } from '@battleship/session/local';
import { shortOfCertain } from '../coach/notation.ts';

/** Node takes its locale from `LC_ALL`, `LC_MESSAGES` and `LANG`, or from the system's settings. */
export function localLanguage(): Language {
  const code = new Intl.NumberFormat().resolvedOptions().locale.split('-')[0];
  return code === 'no' || code === 'nn'
    ? 'nb'
    : (LANGUAGES.find((known) => known === code) ?? 'en');
}

/** Puts the game's things into one language's words. */
export class Locale {
  readonly language: Language;
  readonly play: PlayWords;
  readonly session: SessionWords;
  readonly online: OnlineWords;
  readonly game: GameWords;
  readonly coach: CoachWords;
  readonly terminal: TerminalWords;

  constructor(language: Language) {
    this.language = language;
    this.play = PLAY_WORDS[language];
    this.session = SESSION_WORDS[language];
    this.online = ONLINE_WORDS[language];
    this.game = GAME_WORDS[language];
    this.coach = COACH_WORDS[language];
    this.terminal = TERMINAL_WORDS[language];
  }

  refusal(refusal: OnlineRefusal): string {
    return describeRefusal(this.language, refusal);
  }

  /** The rules and the opponent, on one line. */
  summary(rules: Rules, seating: Seating): string {
    const { twoPeople, watching } = this.play;
    const { online } = this.online;
    const people = seating.type === 'shared' ? twoPeople : seating.you ? online : watching;
    const against = seating.level
      ? `${this.game.computer}: ${this.game.levels[seating.level]}`
      : people;
    return `${this.rulesName(rules)} · ${against}`;
  }

  rulesName(rules: Rules): string {
    const preset = presetOf(rules);
    return preset ? this.game.presets[preset] : `${rules.rows}×${rules.columns}`;
  }

  turnLimit(seconds: number | undefined): string[] {
    return seconds ? [this.online.clock.perTurn(describeTime(this.language, seconds))] : [];
  }

  /** Why the server cannot be reached, if it cannot. */
  outage({ connection, refusal }: Pick<OnlineState, 'connection' | 'refusal'>): string | undefined {
    const cause = refusal && this.refusal(refusal);
    return cause && connection !== 'closed' ? `${this.online.reconnecting} (${cause})` : cause;
  }

  rules(rules: Rules): string {
    return describeRules(this.language, rules);
  }

  player({ seating }: Session, player: Player): PlayerWords {
    return playerWords(this.language, seating, player);
  }

  outcome({ seating, view }: Session): string {
    return describeOutcome(this.language, seating, view);
  }

  /** What the person is waiting for, or how the game has ended. */
  situation(session: Session): string {
    const { phase, turn } = session.view;
    if (phase === 'won') return this.outcome(session);
    if (session.unsent.length > 0) return this.online.sending;
    if (turn && (phase === 'play' || session.seating.level))
      return `${this.player(session, turn).turn}…`;
    return `${session.seating.you ? this.session.waitingForFleet : this.session.fleetsBeingPlaced}…`;
  }

  /** That `expert` remembers, if it is the opponent. */
  memory(session: Session): string[] {
    if (!(session instanceof LocalSession) || session.seating.level !== 'expert') return [];
    const { remembers, willLearn } = this.session.memory;
    return [session.gamesRemembered > 0 ? remembers(session.gamesRemembered) : willLearn];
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
