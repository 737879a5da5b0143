import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { words } from '../words.ts';
import { Button } from './button.tsx';
import { guardAgainstDoubleTap } from './double-tap.ts';

interface DialogProps {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    const opener = document.activeElement;
    element?.showModal();
    guardAgainstDoubleTap();
    return () => {
      // Closing, unlike removal, hands the focus back to where it was.
      element?.close();
      if (!opener?.isConnected) document.querySelector('h1')?.focus({ preventScroll: true });
      guardAgainstDoubleTap();
    };
  }, []);
  return (
    <dialog ref={dialog} class="card" aria-labelledby={id} onClose={onClose}>
      <div class="spread">
        <h2 id={id}>{title}</h2>
        <Button look="quiet" icon="close" label={words().shell.close} onClick={onClose} />
      </div>
      {children}
    </dialog>
  );
}
