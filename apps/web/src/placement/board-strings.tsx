import {
  isSameDimensions,
  PRESETS,
  type Refusal,
  type Rules,
  SAMPLE_LEVELS,
} from '@battleship/engine';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { capitalised, words } from '../words.ts';

interface BoardStringsProps {
  rules: Rules;
  /** Plays with this board, or says why not. */
  onBring(boardString: string): Promise<Refusal | undefined>;
  onClose(): void;
}

export function BoardStrings({ rules, onBring, onClose }: BoardStringsProps): VNode {
  const { placement, reason } = words();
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
        {refusal && `${capitalised(reason(refusal))}.`}
      </p>
      <Button look="primary" onClick={() => bring(text)}>
        {placement.useBoard}
      </Button>
    </Dialog>
  );
}
