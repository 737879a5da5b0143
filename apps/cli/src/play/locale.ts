import { type Fleet, makeSize, type Rules, type Shot, squadronsOf } from '@battleship/engine';
import {
  type Language,
  Locale,
  languageOf,
  type PlayWords,
  type TerminalWords,
  WORDS,
} from '@battleship/messages';
import type { OnlineState } from '@battleship/online';
import { cellName, type Seating, type Session } from '@battleship/session';
import { LocalSession } from '@battleship/session/local';

/** Node takes its locale from `LC_ALL`, `LC_MESSAGES` and `LANG`, or from the system's settings. */
export function localLanguage(): Language {
  return languageOf(new Intl.NumberFormat().resolvedOptions().locale) ?? 'en';
}

/** Adds the words and lines that only the full-screen game has. */
export class TerminalLocale extends Locale {
  readonly play: PlayWords;
  readonly terminal: TerminalWords;

  constructor(language: Language) {
    super(language, WORDS[language]);
    this.play = WORDS[language].play;
    this.terminal = WORDS[language].terminal;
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

  /** Why the server cannot be reached, if it cannot. */
  outage({ connection, refusal }: Pick<OnlineState, 'connection' | 'refusal'>): string | undefined {
    const cause = refusal && this.refusal(refusal);
    return cause && connection !== 'closed' ? `${this.online.reconnecting} (${cause})` : cause;
  }

  /** What the person is waiting for, or how the game has ended. */
  situation(session: Session): string {
    const { phase, turn } = session.view;
    if (phase === 'won') return this.outcome(session.seating, session.view);
    if (session.unsent.length > 0) return this.online.sending;
    if (turn && (phase === 'play' || session.seating.level))
      return `${this.player(session.seating, turn).turn}…`;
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
}
