import type { ComponentChildren, TargetedEvent, VNode } from 'preact';
import { Icon } from '../ui/icon.tsx';
import { openFile } from './open.ts';

interface FileButtonProps {
  title?: string;
  look?: 'quiet';
  children: ComponentChildren;
}

/** Lets the player choose a save or an exported logbook, and opens it. */
export function FileButton({ title, look, children }: FileButtonProps): VNode {
  return (
    <label class={`button ${look ?? ''}`} title={title}>
      <Icon name="open" />
      {children}
      {/* No `accept`: saves from the command line have no extension. */}
      <input type="file" class="unseen" onChange={openChosen} />
    </label>
  );
}

async function openChosen({ currentTarget }: TargetedEvent<HTMLInputElement>): Promise<void> {
  const file = currentTarget.files?.[0];
  // Emptied, so that choosing the same file again counts as a change.
  currentTarget.value = '';
  if (file) await openFile(file);
}
