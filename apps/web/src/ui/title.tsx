import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { words } from '../words.ts';
import { guardAgainstDoubleTap } from './double-tap.ts';

/** Why the player should come back to this tab. It takes the heading's place in the title. */
export const callInTitle = signal<string>();

interface TitleProps {
  children: string;
  /** A name within the heading. Where room is short, it is cut before the other words are. */
  person?: string;
}

let isFirstScreen = true;

/** A screen's heading. It names the page, and takes the focus when one screen replaces another. */
export function Title({ children, person }: TitleProps): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  const { name } = words().shell;
  const title = callInTitle.value ? `● ${callInTitle.value}` : children;
  useLayoutEffect(() => {
    document.title = title === name ? name : `${title} · ${name}`;
  }, [title, name]);
  useLayoutEffect(guardAgainstDoubleTap, []);
  // After the first paint: both calls would force a layout into the task that builds the screen.
  useEffect(() => {
    if (!isFirstScreen && !document.activeElement?.closest('main, dialog')) {
      heading.current?.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
    isFirstScreen = false;
  }, []);
  const start = person ? children.indexOf(person) : -1;
  return (
    <h1 ref={heading} tabIndex={-1}>
      {person && start >= 0 ? (
        <>
          {children.slice(0, start)}
          <bdi>{person}</bdi>
          {children.slice(start + person.length)}
        </>
      ) : (
        children
      )}
    </h1>
  );
}
