import type { VNode } from 'preact';
import { words } from '../words.ts';
import { Rose } from './rose.tsx';

export function Waiting(): VNode {
  return (
    <div class="waiting" role="status">
      <Rose />
      {words().shell.loading}
    </div>
  );
}
