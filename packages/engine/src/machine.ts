import { and, assign, setup } from 'xstate';
import { afterMove, type Context, initialContext, targetOf } from './context.ts';
import { cellsCalled, type Move } from './move.ts';
import type { Player } from './player.ts';
import { checkMove } from './referee.ts';
import type { Setup } from './setup.ts';

const isLegalFor =
  (player: Player) =>
  ({ context, event }: { context: Context; event: Move }): boolean =>
    event.player === player && checkMove(context, event) === undefined;

function hitsOf(context: Context, move: Move): number {
  const target = targetOf(context, move.player);
  return cellsCalled(move).filter((at) => target.cellAt(at).isAfloat).length;
}

const rulebook = setup({
  types: { context: {} as Context, events: {} as Move, input: {} as Setup },
  guards: {
    legalForOne: isLegalFor(1),
    legalForTwo: isLegalFor(2),
    legal: ({ context, event }) => checkMove(context, event) === undefined,
    placeTogether: ({ context }) =>
      context.setup.placement === 'together' && !context.sides[2].isReady,
    twoIsReady: ({ context }) => context.sides[2].isReady,
    sinksLastShip: ({ context, event }) =>
      targetOf(context, event.player).cells.filter((cell) => cell.isAfloat).length ===
      hitsOf(context, event),
    earnsAnotherShot: ({ context, event }) =>
      context.setup.rules.fireAgain && hitsOf(context, event) > 0,
  },
  actions: {
    makeMove: assign(({ context, event }) => afterMove(context, event)),
  },
});

type Transitions = NonNullable<Parameters<typeof rulebook.createStateConfig>[0]['on']>;

const actions = 'makeMove';

/** One transition for several events. */
function each(types: readonly Move['type'][], transition: Transitions['*']): Transitions {
  return Object.fromEntries(types.map((type) => [type, transition]));
}

const LAYING = ['place', 'takeBack', 'arrange', 'bring'] as const;
const FINISHING = ['ready', 'fleet'] as const;
const FIRING = ['fire', 'salvo'] as const;

const resign = [
  { guard: 'legalForOne', actions, target: 'won.playerTwo' },
  { guard: 'legalForTwo', actions, target: 'won.playerOne' },
] as const;

/** The whole game, for every rule set, whether people or the computer play it. */
export const battleshipMachine = rulebook.createMachine({
  id: 'battleship',
  context: ({ input }) => initialContext(input),
  initial: 'placement',
  states: {
    placement: {
      initial: 'playerOne',
      on: { resign },
      states: {
        playerOne: {
          always: { guard: 'placeTogether', target: 'both' },
          on: {
            ...each(LAYING, { guard: 'legalForOne', actions }),
            ...each(FINISHING, [
              { guard: and(['legalForOne', 'twoIsReady']), actions, target: '#battleship.play' },
              { guard: 'legalForOne', actions, target: 'playerTwo' },
            ]),
          },
        },
        playerTwo: {
          on: {
            ...each(LAYING, { guard: 'legalForTwo', actions }),
            ...each(FINISHING, { guard: 'legalForTwo', actions, target: '#battleship.play' }),
          },
        },
        both: {
          on: {
            ...each(LAYING, { guard: 'legal', actions }),
            ...each(FINISHING, [
              { guard: 'legalForOne', actions, target: 'playerTwo' },
              { guard: 'legalForTwo', actions, target: 'playerOne' },
            ]),
          },
        },
      },
    },
    play: {
      initial: 'playerOne',
      on: { resign },
      states: {
        playerOne: {
          on: each(FIRING, [
            {
              guard: and(['legalForOne', 'sinksLastShip']),
              actions,
              target: '#battleship.won.playerOne',
            },
            { guard: and(['legalForOne', 'earnsAnotherShot']), actions },
            { guard: 'legalForOne', actions, target: 'playerTwo' },
          ]),
        },
        playerTwo: {
          on: each(FIRING, [
            {
              guard: and(['legalForTwo', 'sinksLastShip']),
              actions,
              target: '#battleship.won.playerTwo',
            },
            { guard: and(['legalForTwo', 'earnsAnotherShot']), actions },
            { guard: 'legalForTwo', actions, target: 'playerOne' },
          ]),
        },
      },
    },
    // XState gives a final state no children, and `won.playerOne` is a released name.
    won: {
      initial: 'playerOne',
      states: {
        playerOne: { type: 'final' },
        playerTwo: { type: 'final' },
      },
    },
  },
});
