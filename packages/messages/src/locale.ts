import {
  makeSize,
  type Player,
  presetOf,
  type Rules,
  type ShipSize,
  squadronsOf,
  type View,
} from '@battleship/engine';
import type { OnlineRefusal } from '@battleship/online/refusal';
import type { Seating } from '@battleship/session';
import type { PlayerWords } from './en/session.ts';
import type { Language, Words } from './languages.ts';
import { phraseFor } from './refusals.ts';

type SharedWords = Pick<Words, 'coach' | 'game' | 'online' | 'refusals' | 'rules' | 'session'>;

/** Puts the game's things into one language's words, for the browser and the terminal alike. */
export class Locale {
  readonly language: Language;
  readonly coach: Words['coach'];
  readonly game: Words['game'];
  readonly online: Words['online'];
  readonly session: Words['session'];
  readonly ruleWords: Words['rules'];
  readonly #refusals: Words['refusals'];

  constructor(language: Language, words: SharedWords) {
    this.language = language;
    this.coach = words.coach;
    this.game = words.game;
    this.online = words.online;
    this.session = words.session;
    this.ruleWords = words.rules;
    this.#refusals = words.refusals;
  }

  /** Why the engine or a server said no, as a phrase with no capital or full stop. */
  refusal(refusal: OnlineRefusal): string {
    return phraseFor(refusal, this.#refusals);
  }

  /** The preset's name, or else the size of the board. */
  rulesName(rules: Rules): string {
    const preset = presetOf(rules);
    return preset ? this.game.presets[preset] : `${rules.rows}×${rules.columns}`;
  }

  /** All the rules in one line, and the time for a turn if there is a clock. */
  rules(rules: Rules, turnSeconds?: number): string {
    const words = this.ruleWords;
    const ships = squadronsOf(rules.fleet).flatMap(({ size, count }) =>
      count > 4 ? [words.manyOf(count, sizeName(size))] : new Array(count).fill(sizeName(size)),
    );
    return [
      `${rules.rows}×${rules.columns}`,
      words.ships(ships.join(', ')),
      words.contact[rules.contact],
      rules.announce ? words.announced : words.unannounced,
      rules.salvo ? words.salvo : rules.fireAgain ? words.fireAgain : words.turnPasses,
      ...this.turnLimit(turnSeconds),
    ].join(' · ');
  }

  turnLimit(seconds: number | undefined): string[] {
    return seconds ? [this.online.clock.perTurn(this.duration(seconds))] : [];
  }

  /** The words for a player, as whoever is at this device thinks of them. */
  player(seating: Seating, player: Player): PlayerWords {
    const { you, computer, opponent, named } = this.session;
    const name = seating.names?.[player];
    if (player === seating.you) return you;
    if (name) return named(name, false);
    if (seating.you) return seating.type === 'computer' ? computer : opponent;
    return named(this.game.players[player], true);
  }

  /** Why a game ended, unless it was by the last ship's sinking. */
  ending(
    seating: Seating,
    { ending, resigned }: Pick<View, 'ending' | 'resigned'>,
  ): string | undefined {
    const { calledOff, youWereRemoved, removed } = this.online.endings;
    if (ending === 'withdrawn') return seating.isUnjoined ? this.session.withdrawn : calledOff;
    if (!resigned || !ending || ending === 'sunk') return undefined;
    const loser = this.player(seating, resigned);
    if (ending === 'removed')
      return resigned === seating.you ? youWereRemoved : removed(loser.name);
    return ending === 'timeout' ? loser.timedOut : loser.resigned;
  }

  /** How a game that is over has ended, in a sentence or two. */
  outcome(seating: Seating, view: View): string {
    const { ending, winner } = view;
    // A later server may end a game in a way that this release does not know.
    if (!ending) return this.online.endings.unknown;
    const wins = winner && ending !== 'withdrawn' && this.player(seating, winner).wins;
    return [this.ending(seating, view), wins].filter(Boolean).join(' ');
  }

  /** A length of time in its two largest units, such as `1 day 12 hours`. */
  duration(seconds: number): string {
    const counts = {
      day: seconds / 86_400,
      hour: (seconds / 3600) % 24,
      minute: (seconds / 60) % 60,
      second: seconds % 60,
    };
    return Object.entries(counts)
      .filter(([, count]) => count >= 1)
      .slice(0, 2)
      .map(([unit, count]) =>
        this.number(Math.floor(count), { style: 'unit', unit, unitDisplay: 'long' }),
      )
      .join(' ');
  }

  number(value: number | bigint, options?: Intl.NumberFormatOptions): string {
    return new Intl.NumberFormat(this.language, options).format(value);
  }

  /** A whole percentage. It reads 0 or 100 only where that is certain. */
  chance(chance: number): string {
    return this.number(shortOfCertain(chance), { style: 'percent' });
  }
}

/** A size for people to read, such as `2×3`. */
export function sizeName(size: ShipSize): string {
  return makeSize(size).replace('x', '×');
}

/** Rounding to `step` must not make a long shot look impossible, or a likely hit look sure. */
export function shortOfCertain(chance: number, step = 0.01): number {
  return chance === 0 || chance === 1 ? chance : Math.min(1 - step, Math.max(step, chance));
}
