import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { goTo } from '../route.ts';
import { Button } from '../ui/button.tsx';
import { observed } from '../ui/observed.ts';
import { words } from '../words.ts';
import type { OnlineProps } from './status.tsx';

/** The room from which a game is being watched. The server tells a game's room only to its players. */
export const watchedFrom = signal<{ readonly game: string; readonly room: string }>();

export function BackToRoom({ session }: OnlineProps): VNode | null {
  const { room, keeper, view } = observed(session);
  const id = watchedFrom.value?.game === keeper.seat.id ? watchedFrom.value.room : room?.id;
  if (!id) return null;
  return (
    <Button look={view.winner && 'primary'} icon="people" onClick={() => goTo('room', id)}>
      {words().online.room.back}
    </Button>
  );
}
