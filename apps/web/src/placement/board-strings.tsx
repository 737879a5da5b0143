import { isSameDimensions, PRESETS, type Rules, SAMPLE_LEVELS } from '@battleship/engine';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Reason } from '../board/send.ts';
import { refusalText, screenWords } from '../board/words.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';

interface BoardStringsProps {
  rules: Rules;
  /** Plays with this board, or says why not. */
  onBring(boardString: string): Promise<Reason | undefined>;
  onClose(): void;
}

export function BoardStrings({ rules, onBring, onClose }: BoardStringsProps): VNode {
  const { placement } = screenWords();
  const [text, setText] = useState('');
  const [refusal, setRefusal] = useState<Reason>();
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
