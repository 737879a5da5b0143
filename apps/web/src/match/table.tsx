import { isComputersTurn, type Player, phaseOf, setupOf, turnOf } from '@battleship/engine';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Battle } from '../battle/battle.tsx';
import { HandOver } from '../placement/hand-over.tsx';
import { Placement } from '../placement/placement.tsx';
import { Waiting } from '../ui/waiting.tsx';
import type { Match } from './match.ts';
import { useComputer } from './use-computer.ts';

/** The screen that the game's phase calls for. */
export function Table({ match }: { match: Match }): VNode {
  const { game, draft } = match;
  // Who has said that they have the screen to themselves. After a reload, nobody has.
  const [seated, setSeated] = useState<Player | undefined>(draft.length === 0 ? 1 : undefined);
  useComputer(match);

  const player = turnOf(game);
  if (!player || phaseOf(game) !== 'placement') return <Battle match={match} />;
  if (isComputersTurn(game)) return <Waiting />;
  if (!setupOf(game).computer && seated !== player) {
    return <HandOver player={player} onTaken={() => setSeated(player)} />;
  }
  return <Placement key={player} match={match} player={player} />;
}
