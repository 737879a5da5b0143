import type { Progress, Review, ReviewedShot, Summary } from '@battleship/coach';
import { type Chart, isSameCell, opponentOf, type Player } from '@battleship/engine';
import { cellName, rethrowBug } from '@battleship/session';
import { proxy } from 'comlink';
import { tableOf } from '../../io/text.ts';
import type { Action, Page } from '../page.ts';
import type { GameUi, Screen } from './screen.ts';

const STEPS: Readonly<Record<string, number>> = {
  right: 1,
  down: 1,
  ' ': 1,
  left: -1,
  up: -1,
  home: -Infinity,
  end: Infinity,
};

/** Steps through one player's shots, each on the heat map that it was judged by. */
export class ReviewScreen implements Screen {
  readonly #ui: GameUi;
  #review: { readonly judged: Review; readonly charts: readonly Chart[] } | undefined;
  #progress: Progress = { done: 0, total: 0 };
  #player: Player;
  #index = 0;

  constructor(ui: GameUi, save: string) {
    this.#ui = ui;
    this.#player = ui.session.view.player;
    this.#ask(save).catch((error) => {
      rethrowBug(error);
      this.#close();
      ui.tell(ui.locale.session.workerFailed);
    });
  }

  page(): Page {
    const { session, locale } = this.#ui;
    const { actions, working } = locale.play;
    const { shotOf } = locale.session;
    const back: Action = {
      keys: ['escape', 'enter', '!'],
      label: actions.back,
      run: () => this.#close(),
    };
    if (!this.#review) {
      const { done, total } = this.#progress;
      const prompt = done < total ? `${working} ${shotOf(done + 1, total)}` : working;
      return { prompt, actions: [back] };
    }

    const shots = this.#review.judged.shots.filter(({ player }) => player === this.#player);
    const shot = shots[this.#index];
    const chart = shot && this.#review.charts[shot.number - 1];
    const other: Action = {
      keys: ['tab'],
      label: actions.otherPlayer,
      run: () => this.#showOther(),
    };
    if (!shot || !chart) return { prompt: locale.coach.noShots, actions: [other, back] };

    const step = (key: string): void => {
      this.#index = Math.max(0, Math.min(shots.length - 1, this.#index + (STEPS[key] ?? 0)));
    };
    const title = locale.player(session.seating, opponentOf(this.#player)).waters;
    return {
      boards: [
        {
          title,
          chart,
          ships: [],
          isActive: true,
          aim: shot.at,
          recent: [shot.best],
          heat: shot.probabilities,
        },
      ],
      text: this.#summary(this.#review.judged.players[this.#player - 1] as Summary, shots),
      log: this.#judgement(shot),
      prompt: `${locale.player(session.seating, this.#player).name} · ${shotOf(this.#index + 1, shots.length)}`,
      actions: [{ keys: Object.keys(STEPS), label: actions.step, run: step }, other, back],
    };
  }

  async #ask(save: string): Promise<void> {
    const { device, refresh } = this.#ui;
    const onProgress = proxy((progress: Progress) => {
      this.#progress = progress;
      refresh();
    });
    const judged = (await device.adviser.tasks.review(save, onProgress)) as Review;
    this.#review = { judged, charts: await device.adviser.tasks.chartsOf(save) };
    refresh();
  }

  #judgement(shot: ReviewedShot): string[] {
    const { locale } = this.#ui;
    const { columns, verdicts } = locale.coach;
    const chance = (share: number): string => (shot.exact ? '' : '~') + locale.chance(share);
    return [
      `${locale.shot(shot)} (${chance(shot.probability)}, ${columns.par.toLowerCase()} ${chance(shot.par)}): ${verdicts[shot.verdict]}`,
      ...(isSameCell(shot.at, shot.best)
        ? []
        : [`${columns.best}: ${cellName(shot.best)} (${chance(shot.bestProbability)})`]),
    ];
  }

  #summary(summary: Summary, shots: readonly ReviewedShot[]): string[] {
    const { session, locale } = this.#ui;
    const { coach } = locale;
    const oneDecimal = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
    const costliest = shots.flatMap(({ number, at, verdict }, index) =>
      summary.costliest.includes(number)
        ? [`${index + 1}. ${cellName(at)}: ${coach.verdicts[verdict]}`]
        : [],
    );
    const figures = [
      [coach.shotsFired, `${summary.shots}`],
      [coach.expertShots, `${summary.expertShots ?? '–'}`],
      [coach.accuracy, locale.number(summary.accuracy ?? 0, { style: 'percent' })],
      [coach.luck, locale.number(summary.luck, { ...oneDecimal, signDisplay: 'exceptZero' })],
    ];
    return [
      locale.player(session.seating, summary.player).name,
      '',
      ...tableOf(figures, 'lr'),
      `(${coach.hitsAgainstExpected(`${summary.hits}`, locale.number(summary.expectedHits, oneDecimal))})`,
      '',
      coach.costliest,
      ...(costliest.length > 0 ? costliest : [coach.noCostlyShots]),
    ];
  }

  #showOther(): void {
    [this.#player, this.#index] = [opponentOf(this.#player), 0];
  }

  #close(): void {
    this.#ui.device.adviser.cancel();
    this.#ui.open(undefined);
  }
}
