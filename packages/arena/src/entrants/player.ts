import { hideUniformly } from '@battleship/ai';
import {
  cellsCalled,
  type Move,
  type Random,
  shotMove,
  unwrap,
  type View,
} from '@battleship/engine';
import type { Respondent } from './entrant.ts';
import { type Fault, fleetFault, shotFault } from './protocol.ts';

/** An entrant as a player of one whole game. */
export class EntrantPlayer {
  readonly #respondent: Respondent;
  readonly #seed: number;
  readonly #random: Random;
  readonly #hiding: Random;
  /** How many of its enemy's shots it has been told of. */
  #told = 0;
  #hasBegun = false;

  /** `hiding` draws its fleet, if it leaves that to chance. */
  constructor(respondent: Respondent, random: Random, hiding = random) {
    this.#hiding = hiding;
    this.#respondent = respondent;
    this.#seed = random.word();
    this.#random = random;
  }

  /** Its fleet, or in play its next shot or salvo. One that does not hide gets a uniform fleet. */
  async move(view: View): Promise<Move | Fault> {
    const { player, enemy: chart, own, shotsDue } = view;
    const { rules } = own;
    if (view.phase === 'placement') {
      this.#hasBegun = true;
      // Not the seed that it fires by, which its shots could give away.
      const answer = await this.#respondent.ask({ type: 'hide', seed: this.#random.word(), rules });
      if (answer.fault) return answer.fault;
      return answer.ships
        ? { type: 'fleet', player, ships: answer.ships }
        : this.uniformFleet(view);
    }
    const incoming = own.shots.slice(this.#told);
    this.#told = own.shots.length;
    const answer = await this.#respondent.ask({
      seed: this.#seed,
      chart,
      ...(rules.salvo && { count: shotsDue }),
      incoming,
    });
    return answer.fault ?? shotMove(view, answer.cells ?? []);
  }

  uniformFleet({ player, own }: View): Move {
    return { type: 'fleet', player, ships: unwrap(hideUniformly(own.rules, this.#hiding)) };
  }

  /** It hears nothing of a game that ended before it was asked to hide. */
  async hearEnd(view: View): Promise<Fault | undefined> {
    if (!this.#hasBegun) return undefined;
    const won = view.winner === view.player;
    return (await this.#respondent.ask({ type: 'end', won, view })).fault;
  }
}

/** The fault of a move that the referee has refused with this code. */
export function faultOfRefused(move: Move, refusal: string): Fault {
  return move.type === 'fleet' ? fleetFault(refusal) : shotFault(refusal, cellsCalled(move));
}
