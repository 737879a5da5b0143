import type { ComponentChildren, VNode } from 'preact';
import { opponentName, originText } from '../names.ts';
import { deleteGames, isInMemoryOnly, type ListedGame } from '../storage/games.ts';
import { Button } from '../ui/button.tsx';
import { guardAgainstDoubleTap } from '../ui/double-tap.ts';
import { words } from '../words.ts';

type Fact = string | false | undefined;

interface GameRowProps {
  href: string;
  facts: readonly Fact[];
  /** Where the button does something other than delete a game. */
  deleteLabel?: string;
  onDelete(): void;
  children: ComponentChildren;
}

/** One game in a list. */
export function GameRow({ href, facts, deleteLabel, onDelete, children }: GameRowProps): VNode {
  return (
    <li>
      <a href={href}>
        <b>{children}</b>
        <small>{facts.filter(Boolean).join(' · ')}</small>
      </a>
      <DeleteButton label={deleteLabel} onClick={onDelete} />
    </li>
  );
}

interface StoredRowProps {
  game: ListedGame;
  href: string;
  badge?: VNode;
  notes?: readonly Fact[];
}

export function StoredRow({ game, href, badge, notes = [] }: StoredRowProps): VNode {
  const { home, storage, date } = words();
  const { id, rules, level, shots, content, updated } = game;
  const facts = [
    typeof content === 'string' ? home.shotsFired(shots[0] + shots[1]) : home.placing,
    ...notes,
    originText(game),
    isInMemoryOnly(id) && storage.unwritten,
    date(updated),
  ];
  return (
    <GameRow href={href} facts={facts} onDelete={() => deleteGame(id)}>
      {badge} {words().rulesName(rules)} · {opponentName(level, game)}
    </GameRow>
  );
}

export function DamagedRow({ id }: { id: string }): VNode {
  return (
    <li>
      <p class="refused">{words().storage.damagedGame}</p>
      <DeleteButton onClick={() => deleteGame(id)} />
    </li>
  );
}

function DeleteButton({
  label = words().home.delete,
  onClick,
}: {
  label?: string;
  onClick(): void;
}): VNode {
  const remove = (): void => {
    onClick();
    // The next row's button moves under the finger, and Undo brings back only the last game.
    guardAgainstDoubleTap();
  };
  return <Button look="quiet" icon="trash" label={label} onClick={remove} />;
}

function deleteGame(id: string): void {
  deleteGames([id], ({ home }) => home.deleted);
}
