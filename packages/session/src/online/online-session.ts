import type { Move, View } from '@battleship/engine';
import {
  type GameAddress,
  type GameSummary,
  lifeOf,
  makeLink,
  type OnlineRefusal,
  type OnlineState,
  type RoomAddress,
} from '@battleship/online';
import {
  type Life,
  lifeAfter,
  type PlayerAction,
  type Stage,
  stageOf,
} from '@battleship/online/life';
import type { Seating } from '../seating.ts';
import { Session } from '../session.ts';
import { nameOn } from './name.ts';
import type { Standing } from './seat.ts';
import { type SeatKeeper, summaryOf } from './seat-keeper.ts';
import { addSeat, standingOf } from './seats.ts';

/** What a person can do in an online game, apart from placing and firing. */
export type OnlineAction = PlayerAction | 'join' | 'takeOver' | 'openRematch';

/** Settles once the state shows it, or with why it is refused. */
type Act = () => Promise<OnlineRefusal | undefined>;

/** A game on a server, from a seat in it or as a watcher. A screen draws `stage` and `actions`. */
export class OnlineSession extends Session {
  readonly keeper: SeatKeeper;
  readonly address: GameAddress;
  /** The invitation, which also leads this device back to its seat. */
  readonly link: string;
  /** The rematch, once the screen should go on to it. */
  next: GameAddress | undefined;
  /** What `handOver` made last: a link that moves this one seat to another device, once. */
  handoverLink: string | undefined;
  /** For someone who came by such a link, and has no seat: whether the link is still good. */
  handover: 'checking' | 'good' | 'spent' | undefined;
  protected readonly hintSeed = undefined;

  /** `keeper` must have a view. */
  constructor(keeper: SeatKeeper) {
    const { draft, undo, marked, server, id } = keeper.seat;
    super(keeper.device, { draft, undo, marked });
    this.keeper = keeper;
    this.address = { server, id };
    this.link = makeLink(this.address);
    let { rematchStatus: before } = keeper.state;
    const follow = (): void => {
      const { you, view, rematchStatus } = this.state;
      if (you && rematchStatus === 'accepted' && before !== 'accepted') this.#goOn();
      if (you) this.handover = undefined;
      before = rematchStatus;
      if (!this.isClosed) this.show(view as View, you !== null);
      this.changed();
    };
    keeper.subscribe(follow);
    follow();
    const { handover, onlyWatches } = keeper.arrival;
    if (handover && !onlyWatches && !this.state.you) void this.#checkHandover(handover);
  }

  /** The connection, who is present, and the clock. */
  get state(): OnlineState {
    return this.keeper.state;
  }

  get stage(): Stage {
    return stageOf(lifeOf(this.#game));
  }

  /** As the list of games has it. Absent for a watcher. */
  get standing(): Standing | undefined {
    return standingOf(this.#game);
  }

  /** Those that are allowed now, and no others. */
  get actions(): Partial<Record<OnlineAction, Act>> {
    const { online } = this.keeper;
    const rematch: Act = async () => {
      const asked = await online.rematch();
      return asked.ok ? undefined : asked.refusal;
    };
    const all: Record<OnlineAction, Act> = {
      join: () => this.keeper.sitDown(() => online.join(nameOn(this.device))),
      takeOver: () => this.#takeOver(),
      withdraw: () => online.withdraw(),
      resign: () => this.resign(),
      claim: () => online.claim(),
      handOver: () => this.#handOver(),
      askRematch: rematch,
      acceptRematch: rematch,
      declineRematch: () => online.declineRematch(),
      takeBackRematch: () => online.declineRematch(),
      openRematch: async () => this.#goOn(),
    };
    const told = lifeOf(this.#game);
    // What the moves that are on their way will rule out is not offered either.
    const expected = this.unsent.reduce(lifeAfterMove, told);
    const allowed = (Object.keys(all) as OnlineAction[]).filter((action) =>
      [told, expected].every((life) => this.#allows(life, action)),
    );
    return Object.fromEntries(allowed.map((action) => [action, all[action]]));
  }

  get seating(): Seating {
    const { you, names, joined } = this.state;
    return { type: 'online', you: you ?? undefined, names, isUnjoined: !joined };
  }

  get save(): string | undefined {
    return this.state.save;
  }

  /** The room that paired the players, which takes the place of a rematch. */
  get room(): RoomAddress | undefined {
    const { room } = this.state;
    return room === undefined ? undefined : { server: this.address.server, id: room };
  }

  override get unsent(): readonly Move[] {
    return this.view.phase === 'won' ? [] : this.state.unsent;
  }

  override close(): void {
    super.close();
    this.keeper.close();
  }

  protected async play(move: Move): Promise<OnlineRefusal | undefined> {
    const { type, player } = move;
    const { ships } = this.view.own;
    const sent: Move = type === 'ready' ? { type: 'fleet', player, ships } : move;
    const refusal = await this.keeper.online.send(sent);
    // A move that is cut off by leaving stays stored, so it is not refused.
    return this.isClosed ? undefined : refusal;
  }

  protected store(): void {
    this.keeper.update(this.unplayed);
  }

  get #game(): GameSummary {
    return summaryOf(this.state, this.view);
  }

  /** The chart decides. This only leaves out what the server would take, but no person wants. */
  #allows(life: Life, type: OnlineAction): boolean {
    const { you: player, joined, room, isHandedOver, isTimeUp } = this.state;
    if (type === 'openRematch') return life.matches({ over: 'accepted' });
    if (type === 'takeOver') return this.handover === 'good' && life.can({ type });
    // Whoever has had a seat, or a link that moves one, would join their own game.
    if (type === 'join')
      return (
        !(player || isHandedOver || this.handover || this.keeper.arrival.onlyWatches) &&
        life.can({ type })
      );
    if (!player || (type === 'askRematch' && (!joined || room))) return false;
    const event = { type, player, late: isTimeUp ? this.view.turn : undefined };
    if (type === 'resign' && lifeAfter(life, event).context.ending === 'withdrawn') return false;
    return life.can(event);
  }

  async #handOver(): Promise<OnlineRefusal | undefined> {
    const made = await this.keeper.online.handOver();
    this.handoverLink = made.ok ? made.value : undefined;
    this.changed();
    return made.ok ? undefined : made.refusal;
  }

  async #checkHandover(code: string): Promise<void> {
    this.handover = 'checking';
    const refusal = await this.keeper.online.checkHandover(code);
    if (!this.state.you) this.handover = refusal ? 'spent' : 'good';
    this.changed();
  }

  async #takeOver(): Promise<OnlineRefusal | undefined> {
    const { online, arrival } = this.keeper;
    const refusal = await this.keeper.sitDown(() => online.takeOver(arrival.handover ?? ''));
    if (refusal?.code === 'no-such-handover') this.handover = 'spent';
    this.changed();
    return refusal;
  }

  #goOn(): undefined {
    const { rematch, you } = this.state;
    this.next = rematch && { server: this.address.server, id: rematch.id };
    if (you && this.next) addSeat(this.keeper.device.seats, this.next, this.keeper.seat.token);
    this.changed();
  }
}

function lifeAfterMove(life: Life, { type }: Move): Life {
  if (type === 'fleet') return life;
  return lifeAfter(life, { type: type === 'resign' ? 'callOff' : 'fire' });
}
