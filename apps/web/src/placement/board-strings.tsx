import {
  Board,
  coordinateOf,
  isSameDimensions,
  PRESETS,
  type Refusal,
  type Rules,
  SAMPLE_LEVELS,
  type View,
} from '@battleship/engine';
import type { Draft } from '@battleship/session';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { copy } from '../saves/share.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { refusalText, words } from '../words.ts';

interface BoardStringsProps {
  view: View;
  draft: Draft;
  /** Gets what is wrong with a board that was pasted on the page. */
  onRefused(reason: Refusal | undefined): void;
}

/** Brings a board from a string, pasted or picked, and copies this one as a string. */
export function BoardStrings({ view, draft, onRefused }: BoardStringsProps): VNode {
  const { placement } = words().screens;
  const { own } = view;
  const [isPicking, setPicking] = useState(false);
  const bring = (boardString: string): Promise<Refusal | undefined> => draft.bring(boardString);
  usePastedBoard(async (boardString) => onRefused(await bring(boardString)));
  return (
    <>
      <div class="tools">
        <Button look="quiet" icon="open" onClick={() => setPicking(true)}>
          {placement.useString}
        </Button>
        <Button
          look="quiet"
          icon="copy"
          unavailable={own.ships.length === 0}
          onClick={() => copy(boardStringOf(view))}
        >
          {placement.copyString}
        </Button>
      </div>
      {isPicking && <Picker rules={own.rules} onBring={bring} onClose={() => setPicking(false)} />}
    </>
  );
}

interface PickerProps {
  rules: Rules;
  /** Plays with this board, or says why not. */
  onBring(boardString: string): Promise<Refusal | undefined>;
  onClose(): void;
}

function Picker({ rules, onBring, onClose }: PickerProps): VNode {
  const { placement } = words().screens;
  const [text, setText] = useState('');
  const [refusal, setRefusal] = useState<Refusal>();
  const bring = async (boardString: string): Promise<void> => {
    setText(boardString);
    const refused = await onBring(boardString);
    if (refused) setRefusal(refused);
    else onClose();
  };
  return (
    <Dialog title={placement.useString} onClose={onClose}>
      {isSameDimensions(rules, PRESETS.slagskip) && (
        <div class="tools">
          {Object.entries(SAMPLE_LEVELS).map(([number, level]) => (
            <Button key={number} onClick={() => bring(level)}>
              {placement.sample(number)}
            </Button>
          ))}
        </div>
      )}
      <label class="field">
        {placement.boardString}
        <textarea
          rows={5}
          spellcheck={false}
          autocapitalize="off"
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      <p class="tip">{placement.stringHelp}</p>
      <p class="refused" role="alert">
        {refusal && refusalText(refusal)}
      </p>
      <Button look="primary" onClick={() => bring(text)}>
        {placement.useBoard}
      </Button>
    </Dialog>
  );
}

function boardStringOf({ own: { rules, ships, marks } }: View): string {
  const damage = marks.flatMap((mark, index) =>
    mark === 'unknown' ? [] : [coordinateOf(rules, index)],
  );
  return new Board({ ...rules, ships, damage }).toString();
}

/** Takes a board string that is pasted anywhere on the page, before it can be taken for a save. */
function usePastedBoard(onPaste: (boardString: string) => void): void {
  useLayoutEffect(() => {
    const take = (event: ClipboardEvent): void => {
      const text = event.clipboardData?.getData('text/plain') ?? '';
      if (event.clipboardData?.files.length || event.target instanceof HTMLTextAreaElement) return;
      // A save has a brace, and a link to one has a fragment.
      if (text === '' || /[{#]/.test(text)) return;
      event.preventDefault();
      onPaste(text);
    };
    addEventListener('paste', take, true);
    return () => removeEventListener('paste', take, true);
  });
}
