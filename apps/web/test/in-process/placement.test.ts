import { boardStringOf, Random } from '@battleship/engine';
import { expect, test, vi } from 'vitest';
import {
  all,
  cell,
  customRules,
  drawn,
  find,
  gridOf,
  lists,
  nameOn,
  OWN,
  PROBLEM,
  pick,
  press,
  savedGame,
  shipCells,
  shows,
  texts,
} from './page.ts';

const STATUS = '.controls [role=status]';

async function send(target: EventTarget, event: Event): Promise<void> {
  target.dispatchEvent(event);
  await drawn();
}

const pointer = (type: string, clientX = 0): Event =>
  new PointerEvent(type, { bubbles: true, isPrimary: true, clientX });

async function drag(from: Element, to: Element): Promise<void> {
  vi.spyOn(document, 'elementFromPoint').mockReturnValue(to);
  await send(from, pointer('pointerdown'));
  for (const type of ['pointermove', 'pointerup']) await send(window, pointer(type, 50));
}

function paste(text: string): Promise<void> {
  const clipboardData = new DataTransfer();
  clipboardData.setData('text/plain', text);
  return send(document.body, new ClipboardEvent('paste', { clipboardData, bubbles: true }));
}

async function place(side: number, fleet: string): Promise<void> {
  await customRules(side, fleet);
  await press('Place ships first');
  await find('.editor');
}

test('the preview says why a spot is illegal, and a dead end is pointed out', async () => {
  await place(3, '3:2');
  await send(await cell(OWN, 'B1'), pointer('pointermove'));
  await lists(STATUS, 'A ship would lie off the board.');
  await send(await find(gridOf(OWN)), new PointerEvent('pointerleave'));
  await pick(OWN, 'A2');
  await shows(STATUS, 'Dead end: no place is left for a ship of size 3.');
  await press('Undo');
  await pick(OWN, 'A1', 'A2');
  await lists(STATUS, 'A ship would touch another.');
  await drag(await find('.dock button'), await cell(OWN, 'A1'));
  await lists(STATUS, 'A ship would overlap another.');
  expect(shipCells(OWN)).toEqual(['A1', 'B1', 'C1']);
  await press('Random');
  await expect.poll(() => shipCells(OWN)).toEqual(['A1', 'B1', 'C1', 'A3', 'B3', 'C3']);
});

test('no mix of ways to place adds or loses a ship', async () => {
  const random = new Random(2004);
  const any = (selector: string): HTMLElement => random.pick(all(selector));
  const [CELL, DOCKED] = ['[role=gridcell]', '.dock button'];
  const pressKey = (): Promise<void> => {
    const [target, key] = [any(CELL), random.pick(['Enter', 'r', 'Delete', 'Escape'])];
    target.focus();
    return send(target, new KeyboardEvent('keydown', { key, bubbles: true }));
  };
  const actions = [
    () => any(CELL).click(),
    () => any(DOCKED).click(),
    () => any('.edits button').click(),
    () => drag(any(CELL), any(CELL)),
    () => drag(any(DOCKED), any(CELL)),
    pressKey,
  ];
  await place(6, '3:2,2:2');
  const seen = new Set<number>();
  for (let step = 0; step < 200; step++) {
    await random.pick(actions)();
    await drawn();
    const docked = all(DOCKED).reduce((sum, button) => {
      const [size = 0, left = 0] = nameOn(button).match(/\d+/g)?.map(Number) ?? [];
      return sum + size * left;
    }, 0);
    expect(docked + shipCells(OWN).length).toBe(10);
    seen.add(docked);
  }
  expect(seen.size).toBeGreaterThan(3);
});

test('a brought board names its fleet and keeps its damage', async () => {
  await place(4, '3:1');
  await paste('X.?.');
  await shows(STATUS, 'Unknown character');
  expect(texts(PROBLEM)).toEqual(['']);

  await paste('Xx..|....|X...|....');
  await shows(STATUS, 'This board brings its own fleet: 2, 1.');
  await drag(await cell(OWN, 'A3'), await cell(OWN, 'D4'));
  expect(shipCells(OWN)).toEqual(['A1', 'D4']);
  expect(nameOn(await cell(OWN, 'B1'))).toBe('B1, hit');
  await pick(OWN, 'A1');
  await shows(STATUS, 'Moving it repairs its damage.');
  await press('Clear');
  await find('.dock button', 'Ship of size 3, 1 left');
  await press('Undo');
  await press('Ready');
  expect(boardStringOf(await savedGame(), 1)).toBe('Xx.............X');
});

test('a refused ship that Rotate makes fit is put down, so the next tap places the next ship', async () => {
  await customRules(5, '3:1,2:1');
  await press('Place ships first');
  await pick(OWN, 'E1');
  await press('Rotate');
  await pick(OWN, 'A1');
  expect(shipCells(OWN).join(' ')).toBe('A1 E1 A2 E2 E3');
});
