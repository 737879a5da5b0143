import { isComputersTurn, type Player, phaseOf, setupOf, turnOf, viewOf } from '@battleship/engine';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { rolesOf } from '../board/roles.ts';
import { useDraft } from '../draft/use-draft.ts';
import { HandOver } from '../placement/hand-over.tsx';
import { Placement } from '../placement/placement.tsx';
import { Waiting } from '../ui/waiting.tsx';
import { LocalBattle } from './local-battle.tsx';
import { advance, type LocalGame } from './local-game.ts';
import { useComputer } from './use-computer.ts';

/** The screen that a local game's phase calls for. */
export function LocalGameScreen({ local }: { local: LocalGame }): VNode {
  const { game, draft } = local;
  // Who has said that they have the screen to themselves. After a reload, nobody has.
  const [holder, setHolder] = useState<Player | undefined>(draft.length === 0 ? 1 : undefined);
  useComputer(local);

  const player = turnOf(game);
  if (!player || phaseOf(game) !== 'placement') return <LocalBattle local={local} />;
  if (isComputersTurn(game)) return <Waiting />;
  if (!setupOf(game).computer && holder !== player) {
    return <HandOver player={player} onTaken={() => setHolder(player)} />;
  }
  return <LocalPlacement key={player} local={local} player={player} />;
}

function LocalPlacement({ local, player }: { local: LocalGame; player: Player }): VNode {
  const setup = setupOf(local.game);
  const view = useMemo(() => viewOf(local.game, player), [local.game, player]);
  const draft = useDraft({
    setup,
    player,
    moves: local.draft,
    onChange: (moves, game) => advance(local, { game, draft: moves }),
  });
  return <Placement view={view} roles={rolesOf(setup)} rules={setup.rules} canBring {...draft} />;
}
