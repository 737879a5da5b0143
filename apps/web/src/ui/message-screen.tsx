import type { ComponentChildren, VNode } from 'preact';
import { Rose } from './rose.tsx';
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
