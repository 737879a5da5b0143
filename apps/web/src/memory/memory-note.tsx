import type { HeatMaps } from '@battleship/ai';
import { coordinateOf, type Dimensions, type Rules } from '@battleship/engine';
import { cellName } from '@battleship/session';
import { forget, hasMemory, heatMapsFor, type LocalSession } from '@battleship/session/local';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { UNIT } from '../board/hull.tsx';
import { Sea } from '../board/sea.tsx';
import { device } from '../device.ts';
import { tell } from '../notices.ts';
import { Confirm } from '../ui/confirm.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { observed } from '../ui/observed.ts';
import { words } from '../words.ts';

interface MemoryNoteProps {
  rules: Rules;
  /** The game that the note stands under, if any. */
  session?: LocalSession;
}

/** Says that `expert` learns, and leads to what it has learnt. */
export function MemoryNote({ rules, session }: MemoryNoteProps): VNode {
  const { memory } = words().session;
  const [isOpen, setOpen] = useState(false);
  const games = session && observed(session).gamesRemembered;
  // Through the session, so that the count here follows the one in the dialog.
  const read = (): Promise<HeatMaps> => session?.readHeatMaps() ?? heatMapsFor(device, rules);
  return (
    <div class="memory-note">
      {games ? memory.remembers(games) : memory.willLearn}{' '}
      <button type="button" onClick={() => setOpen(true)}>
        {memory.title}
      </button>
      {isOpen && <MemoryDialog rules={rules} read={read} onClose={() => setOpen(false)} />}
    </div>
  );
}

/** How many of a map's warmest cells are named for those who cannot see it. */
const NAMED_CELLS = 8;

interface MemoryDialogProps {
  rules: Rules;
  read(): Promise<HeatMaps>;
  onClose(): void;
}

function MemoryDialog({ rules, read, onClose }: MemoryDialogProps): VNode {
  const { memory } = words().session;
  const [maps, setMaps] = useState<HeatMaps>();
  useEffect(() => void read().then(setMaps), [rules]);
  const forgetAll = (): void => {
    forget(device);
    void read();
    onClose();
    tell(() => words().session.memory.forgotten);
  };
  const summary = maps && (maps.games > 0 ? memory.remembers(maps.games) : memory.nothingYet);
  return (
    <Dialog title={memory.title} onClose={onClose}>
      <p role="status">
        <b>{words().rulesName(rules)}</b> · {summary ?? words().shell.loading}
      </p>
      {maps && maps.games > 0 && (
        <div class="heat-maps">
          <HeatMap name={memory.expected} board={rules} shares={maps.expected} />
          <HeatMap name={memory.hiding} board={rules} shares={maps.hiding} />
          <HeatMap name={memory.firing} board={rules} shares={maps.firing} />
        </div>
      )}
      {hasMemory(device) && (
        <Confirm icon="trash" question={memory.forgetQuestion} onConfirm={forgetAll}>
          {memory.forget}
        </Confirm>
      )}
    </Dialog>
  );
}

interface HeatMapProps {
  name: string;
  board: Dimensions;
  /** From 0 to 1 for each cell, in reading order. */
  shares: readonly number[];
}

function HeatMap({ name, board, shares }: HeatMapProps): VNode {
  const cells = shares.map((share, index) => ({ share, ...coordinateOf(board, index) }));
  const warm = cells.filter(({ share }) => share > 0).sort((a, b) => b.share - a.share);
  // Over many games the shares lie close together, so the greatest is given the full colour.
  const most = Math.max(...shares);
  const patches = warm.map(({ share, row, column }) => (
    <rect
      key={`${row} ${column}`}
      x={column * UNIT}
      y={row * UNIT}
      width={UNIT}
      height={UNIT}
      opacity={share / most}
    />
  ));
  return (
    <div role="img" aria-label={`${name}: ${warm.slice(0, NAMED_CELLS).map(cellName).join(', ')}`}>
      <b>{name}</b>
      <Sea chart={{ rules: board, marks: [], sunk: [], shots: [] }} overlay={patches} />
    </div>
  );
}
