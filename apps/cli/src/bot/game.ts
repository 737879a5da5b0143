import { costOf, type EntrantPlayer, type Fault, faultOfRefused } from '@battleship/arena';
import { cellsCalled, checkMarked, checkWholeLayout, type View } from '@battleship/engine';
import type { OnlineGame, OnlineRefusal, OnlineState } from '@battleship/online';
import { Failure } from '../failure.ts';

/** Plays a seat to the game's end. At a fault it resigns. Gives the faults. */
export async function playOnline(game: OnlineGame, player: EntrantPlayer): Promise<Fault[]> {
  for (;;) {
    const { view, mayClaim } = await whileSeated(
      game,
      (state) => state.mayClaim || isOver(state) || isDue(state.view),
    );
    if (view.phase === 'won') return tellEnd(game, player);
    if (mayClaim) {
      // If this is refused, the other has moved in time.
      await game.claim();
      continue;
    }
    const fault = await makeMove(game, view, player);
    if (!fault) continue;
    await resign(game);
    // A fault that costs only this game leaves the entrant running, so it is told how the game ended.
    return costOf(fault) === 'game' ? [fault, ...(await tellEnd(game, player))] : [fault];
  }
}

async function tellEnd(game: OnlineGame, player: EntrantPlayer): Promise<Fault[]> {
  const fault = await player.hearEnd((await whileSeated(game, isOver)).view);
  return fault ? [fault] : [];
}

export async function resign(game: OnlineGame | undefined): Promise<void> {
  const you = game?.state.you;
  if (you && !isOver(game.state)) await game.send({ type: 'resign', player: you });
}

async function makeMove(
  game: OnlineGame,
  view: View,
  player: EntrantPlayer,
): Promise<Fault | undefined> {
  const move = await player.move(view);
  if ('code' in move) return move;
  // Checked here, since the protocol has no way to write a cell that is off every board.
  const illegal =
    move.type === 'fleet'
      ? checkWholeLayout(view.own.rules, move.ships)
      : checkMarked(view, cellsCalled(move));
  if (illegal) return faultOfRefused(move, illegal.code);
  const refusal = await game.send(move);
  if (refusal?.code === 'game-over') await game.until(isOver);
  else if (refusal) throw new Failure(refusal);
  return undefined;
}

async function whileSeated(
  game: OnlineGame,
  test: (state: OnlineState) => boolean,
): Promise<OnlineState & { readonly view: View }> {
  const { view, ...state } = await game.until(test);
  if (!view || state.connection === 'closed') throw failureOf(state);
  return { ...state, view };
}

/** Why a game or a room cannot be followed. */
export function failureOf({ refusal }: { readonly refusal?: OnlineRefusal | undefined }): Failure {
  return new Failure(refusal ?? { code: 'unreachable' });
}

function isOver({ view }: OnlineState): boolean {
  return view?.phase === 'won';
}

function isDue(view: View | undefined): boolean {
  if (view?.phase === 'placement') return !view.ready[view.player];
  return view !== undefined && view.turn === view.player;
}
