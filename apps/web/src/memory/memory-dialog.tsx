import type { HeatMaps } from '@battleship/ai';
import { coordinateOf, type Dimensions, type Rules } from '@battleship/engine';
import { cellName } from '@battleship/session';
import { forget, hasMemory } from '@battleship/session/local';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { UNIT } from '../board/hull.tsx';
import { Sea } from '../board/sea.tsx';
import { device } from '../device.ts';
import { tell } from '../notices.ts';
import { Confirm } from '../ui/confirm.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { words } from '../words.ts';

/** How many of a map's warmest cells are named for those who cannot see it. */
const NAMED_CELLS = 8;

interface MemoryDialogProps {
  rules: Rules;
  read(): Promise<HeatMaps>;
  onClose(): void;
}

export function MemoryDialog({ rules, read, onClose }: MemoryDialogProps): VNode {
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
          <HeatMap name={memory.expected} board={rules} shares={scaled(maps.expected)} />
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

/** Chances of a ship lie close together, so the likeliest cell is given the full colour. */
function scaled(chances: readonly number[]): number[] {
  const most = Math.max(...chances);
  return chances.map((chance) => chance / most);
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
  const patches = warm.map(({ share, row, column }) => (
    <rect
      key={`${row} ${column}`}
      x={column * UNIT}
      y={row * UNIT}
      width={UNIT}
      height={UNIT}
      opacity={share}
    />
  ));
  return (
    <div role="img" aria-label={`${name}: ${warm.slice(0, NAMED_CELLS).map(cellName).join(', ')}`}>
      <b>{name}</b>
      <Sea chart={{ rules: board, marks: [], sunk: [], shots: [] }} overlay={patches} />
    </div>
  );
}
