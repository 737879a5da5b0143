import type { ComponentChildren, VNode } from 'preact';
import { words } from '../words.ts';
import { Rose } from './icon.tsx';
import { Title } from './title.tsx';

/** A screen with one thing to say. */
export function MessageScreen({
  title,
  children,
}: {
  title: string;
  children: ComponentChildren;
}): VNode {
  return (
    <div class="message-screen card">
      <Rose />
      <Title>{title}</Title>
      {children}
    </div>
  );
}

export function Waiting(): VNode {
  return (
    <div class="waiting" role="status">
      <Rose />
      {words().shell.loading}
    </div>
  );
}
