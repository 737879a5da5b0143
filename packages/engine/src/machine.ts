import { and, assign, setup } from 'xstate';
import type { Player } from './player.ts';
import { checkMove } from './referee.ts';
import type { Setup } from './setup.ts';
import { afterMove, emptyTable, type Move, type Table, targetOf } from './table.ts';

const isLegalFor =
  (player: Player) =>
  ({ context, event }: { context: Table; event: Move }): boolean =>
    event.player === player && checkMove(context, event) === undefined;

const rulebook = setup({
  types: { context: {} as Table, events: {} as Move, input: {} as Setup },
  guards: {
    legalForOne: isLegalFor(1),
    legalForTwo: isLegalFor(2),
    sinksLastShip: ({ context, event }) =>
      event.type === 'fire' && targetOf(context, event.player).fire(event.at).isDefeated,
    earnsAnotherShot: ({ context, event }) =>
      event.type === 'fire' &&
      context.setup.rules.fireAgain &&
      targetOf(context, event.player).resultOf(event.at) !== 'miss',
  },
  actions: {
    makeMove: assign(({ context, event }) => afterMove(context, event)),
  },
});

/** The whole game, for every rule set, whether people or the computer play it. */
export const battleshipMachine = rulebook.createMachine({
  id: 'battleship',
  context: ({ input }) => emptyTable(input),
  initial: 'placement',
  states: {
    placement: {
      initial: 'playerOne',
      states: {
        playerOne: {
          on: {
            place: { guard: 'legalForOne', actions: 'makeMove' },
            takeBack: { guard: 'legalForOne', actions: 'makeMove' },
            arrange: { guard: 'legalForOne', actions: 'makeMove' },
            bring: { guard: 'legalForOne', actions: 'makeMove' },
            ready: { guard: 'legalForOne', target: 'playerTwo' },
          },
        },
        playerTwo: {
          on: {
            place: { guard: 'legalForTwo', actions: 'makeMove' },
            takeBack: { guard: 'legalForTwo', actions: 'makeMove' },
            arrange: { guard: 'legalForTwo', actions: 'makeMove' },
            bring: { guard: 'legalForTwo', actions: 'makeMove' },
            ready: { guard: 'legalForTwo', target: '#battleship.play.playerOne' },
          },
        },
      },
    },
    play: {
      initial: 'playerOne',
      states: {
        playerOne: {
          on: {
            fire: [
              {
                guard: and(['legalForOne', 'sinksLastShip']),
                actions: 'makeMove',
                target: '#battleship.won.playerOne',
              },
              { guard: and(['legalForOne', 'earnsAnotherShot']), actions: 'makeMove' },
              { guard: 'legalForOne', actions: 'makeMove', target: 'playerTwo' },
            ],
          },
        },
        playerTwo: {
          on: {
            fire: [
              {
                guard: and(['legalForTwo', 'sinksLastShip']),
                actions: 'makeMove',
                target: '#battleship.won.playerTwo',
              },
              { guard: and(['legalForTwo', 'earnsAnotherShot']), actions: 'makeMove' },
              { guard: 'legalForTwo', actions: 'makeMove', target: 'playerOne' },
            ],
          },
        },
      },
    },
    won: {
      initial: 'playerOne',
      states: {
        playerOne: { type: 'final' },
        playerTwo: { type: 'final' },
      },
    },
  },
});
