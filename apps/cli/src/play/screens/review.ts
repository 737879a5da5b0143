import type { Progress, ReviewedShot, Summary } from '@battleship/coach';
import { isSameCell, opponentOf, type Player } from '@battleship/engine';
import { proxy } from 'comlink';
import { tableOf } from '../../io/table.ts';
import { cellName } from '../cursor.ts';
import type { Action, Page } from '../page.ts';
import type { ChartedReview } from '../worker.ts';
import { startWorker } from '../worker-client.ts';
import type { Context, Screen } from './screen.ts';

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
  readonly #context: Context;
  readonly #worker = startWorker();
  #review: ChartedReview | undefined;
  #progress: Progress = { done: 0, total: 0 };
  #player: Player;
  #index = 0;

  constructor(context: Context, save: string) {
    this.#context = context;
    this.#player = context.game.view.player;
    const onProgress = proxy((progress: Progress) => {
      this.#progress = progress;
      context.redraw();
    });
    void this.#worker.tasks.reviewOf(save, onProgress).then((review) => {
      this.#review = review;
      this.#worker.stop();
      context.redraw();
    });
  }

  page(): Page {
    const { game, wording } = this.#context;
    const { actions, working, reviewedShot } = wording.play;
    const back: Action = {
      keys: ['escape', 'enter', '!'],
      label: actions.back,
      run: () => this.#close(),
    };
    if (!this.#review) {
      const { done, total } = this.#progress;
      const prompt = done < total ? `${working} ${reviewedShot(done + 1, total)}` : working;
      return { prompt, actions: [back] };
    }

    const shots = this.#review.shots.filter(({ player }) => player === this.#player);
    const shot = shots[this.#index];
    const chart = shot && this.#review.charts[shot.number - 1];
    const other: Action = {
      keys: ['tab'],
      label: actions.otherPlayer,
      run: () => this.#showOther(),
    };
    if (!shot || !chart) return { prompt: wording.coach.noShots, actions: [other, back] };

    const step = (key: string): void => {
      this.#index = Math.max(0, Math.min(shots.length - 1, this.#index + (STEPS[key] ?? 0)));
    };
    const title = wording.waters(game, opponentOf(this.#player));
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
      text: this.#summary(this.#review.players[this.#player - 1] as Summary, shots),
      log: this.#judgement(shot),
      prompt: `${wording.player(game, this.#player)} · ${reviewedShot(this.#index + 1, shots.length)}`,
      actions: [{ keys: Object.keys(STEPS), label: actions.step, run: step }, other, back],
    };
  }

  #judgement(shot: ReviewedShot): string[] {
    const { wording } = this.#context;
    const { columns, verdicts } = wording.coach;
    const chance = (share: number): string => (shot.exact ? '' : '~') + wording.chance(share);
    return [
      `${wording.shot(shot)} (${chance(shot.probability)}): ${verdicts[shot.verdict]}`,
      ...(isSameCell(shot.at, shot.best)
        ? []
        : [`${columns.best}: ${cellName(shot.best)} (${chance(shot.bestProbability)})`]),
    ];
  }

  #summary(summary: Summary, shots: readonly ReviewedShot[]): string[] {
    const { game, wording } = this.#context;
    const { coach } = wording;
    const oneDecimal = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
    const costliest = shots.flatMap(({ number, at, verdict }, index) =>
      summary.costliest.includes(number)
        ? [`${index + 1}. ${cellName(at)}: ${coach.verdicts[verdict]}`]
        : [],
    );
    const figures = [
      [coach.shotsFired, `${summary.shots}`],
      [coach.expertShots, `${summary.expertShots ?? '–'}`],
      [coach.accuracy, wording.number(summary.accuracy ?? 0, { style: 'percent' })],
      [coach.luck, wording.number(summary.luck, { ...oneDecimal, signDisplay: 'exceptZero' })],
    ];
    return [
      wording.player(game, summary.player),
      '',
      ...tableOf(figures, 'lr'),
      `(${coach.hitsAgainstExpected(`${summary.hits}`, wording.number(summary.expectedHits, oneDecimal))})`,
      '',
      coach.costliest,
      ...(costliest.length > 0 ? costliest : [coach.noCostlyShots]),
    ];
  }

  #showOther(): void {
    [this.#player, this.#index] = [opponentOf(this.#player), 0];
  }

  #close(): void {
    this.#worker.stop();
    this.#context.open(undefined);
  }
}
