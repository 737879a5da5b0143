import { type Ending, opponentOf, type Player } from '@battleship/engine';
import { assign, initialTransition, type SnapshotFrom, setup, transition } from 'xstate';

/** What a player may ask for, apart from placing and firing, which the engine judges. */
export type PlayerAction =
  | 'withdraw'
  | 'resign'
  | 'claim'
  | 'handOver'
  | 'askRematch'
  | 'acceptRematch'
  | 'declineRematch'
  | 'takeBackRematch';

/** Something that happens to an online game. These are the machine's events. */
export type LifeEvent =
  | { readonly type: PlayerAction; readonly player: Player; readonly late?: Player }
  /** Somebody takes the free seat, or moves into a seat from another device. */
  | { readonly type: 'join' | 'takeOver' }
  /** The game is a rematch, which the other player has yet to accept. Then they do. */
  | { readonly type: 'propose' | 'accept' }
  /** What the engine reports: both fleets are placed, a shot is fired, the last ship sinks. */
  | { readonly type: 'fleetsPlaced' | 'fire' | 'lastShipSunk' }
  /** The server calls the game off, or a room's host removes a player. */
  | { readonly type: 'callOff' | 'remove' };

type Guard = (given: { event: LifeEvent }) => boolean;

const isBy =
  (player: Player): Guard =>
  ({ event }) =>
    'player' in event && event.player === player;

const rulebook = setup({
  types: { context: {} as { ending?: Ending }, events: {} as LifeEvent, tags: {} as 'timed' },
  guards: {
    byOne: isBy(1),
    byTwo: isBy(2),
    /** `late` is the player whose time has run out, by the server's clock. */
    opponentIsLate: ({ event }) => 'player' in event && event.late === opponentOf(event.player),
  },
  actions: {
    end: assign((_, ending: Ending) => ({ ending })),
    // The server does this. XState takes no transition that has neither a target nor an action.
    moveSeat: () => {},
  },
});

const endAs = (params: Ending) =>
  ({ target: '#life.over', actions: { type: 'end', params } }) as const;

const takeOver = { actions: 'moveSeat' } as const;
const untilOver = { handOver: takeOver, takeOver };

/** Until both have agreed to play, nobody can lose. */
const beforeAgreeing = { ...untilOver, withdraw: endAs('withdrawn'), resign: endAs('withdrawn') };

const afterAgreeing = {
  ...untilOver,
  resign: endAs('resigned'),
  claim: { guard: 'opponentIsLate', ...endAs('timeout') },
  callOff: endAs('withdrawn'),
  remove: endAs('removed'),
} as const;

/** A rematch is made with the seats as they are, so they cannot move while one is on offer. */
const whileNoOffer = {
  takeOver,
  askRematch: [
    { guard: 'byOne', target: 'askedByOne' },
    { guard: 'byTwo', target: 'askedByTwo' },
  ],
} as const;

const answers = <Guard extends string>(asker: Guard, other: Guard) =>
  ({
    acceptRematch: { guard: other, target: 'accepted' },
    declineRematch: { guard: other, target: 'declined' },
    takeBackRematch: { guard: asker, target: 'takenBack' },
  }) as const;

/** An online game from its invitation to its rematch. The server and the session both run it. */
export const lifeMachine = rulebook.createMachine({
  id: 'life',
  context: {},
  initial: 'inviting',
  states: {
    inviting: { on: { join: 'placing', propose: 'proposed', ...beforeAgreeing } },
    proposed: { on: { accept: 'placing', callOff: endAs('withdrawn'), ...beforeAgreeing } },
    placing: {
      tags: 'timed',
      on: { fleetsPlaced: 'playing', withdraw: endAs('withdrawn'), ...afterAgreeing },
    },
    playing: {
      tags: 'timed',
      initial: 'noShotYet',
      on: { lastShipSunk: endAs('sunk'), ...afterAgreeing },
      states: {
        noShotYet: { on: { fire: 'underFire', withdraw: endAs('withdrawn') } },
        underFire: {},
      },
    },
    over: {
      initial: 'noOffer',
      states: {
        noOffer: { on: whileNoOffer },
        askedByOne: { on: answers('byOne', 'byTwo') },
        askedByTwo: { on: answers('byTwo', 'byOne') },
        declined: { on: whileNoOffer },
        takenBack: { on: whileNoOffer },
        accepted: {},
      },
    },
  },
});

/** One moment in a game's life: an immutable snapshot of the machine. */
export type Life = SnapshotFrom<typeof lifeMachine>;

export type Stage = 'inviting' | 'proposed' | 'placing' | 'playing' | 'over';

export function newLife(): Life {
  return initialTransition(lifeMachine)[0];
}

/** An event that the chart does not take changes nothing. */
export function lifeAfter(life: Life, event: LifeEvent): Life {
  // Most events are shots that change nothing here, and asking costs far less than a transition.
  return life.can(event) ? transition(lifeMachine, life, event)[0] : life;
}

export function stageOf({ value }: Life): Stage {
  if (typeof value === 'string') return value;
  return 'over' in value ? 'over' : 'playing';
}

/** `withdrawn` is an offer that the asker took back. */
export type RematchStatus = 'waiting' | 'accepted' | 'declined' | 'withdrawn';

/** How the rematch stands, as the protocol tells it. */
export function rematchStatusOf({ value }: Life): RematchStatus | undefined {
  if (typeof value === 'string' || !('over' in value) || value.over === 'noOffer') return undefined;
  if (value.over === 'askedByOne' || value.over === 'askedByTwo') return 'waiting';
  return value.over === 'takenBack' ? 'withdrawn' : value.over;
}
