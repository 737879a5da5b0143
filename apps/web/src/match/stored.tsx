import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Waiting } from '../ui/waiting.tsx';
import { match } from './match.ts';
import { resume } from './resume.ts';
import { Table } from './table.tsx';

/** A stored game, which follows the moves that another tab makes in it. */
export function Stored({ id }: { id: string }): VNode {
  useEffect(() => {
    const follow = (): void => void resume(id);
    follow();
    addEventListener('storage', follow);
    return () => removeEventListener('storage', follow);
  }, [id]);
  const current = match.value;
  return current?.id === id ? <Table key={id} match={current} /> : <Waiting />;
}
