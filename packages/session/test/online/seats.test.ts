import { expect, test, vi } from 'vitest';
import { addSeat, record } from '../../src/online/seats.ts';
import { memoryDevice, TINY } from '../device.ts';

const OLD = { server: 'http://server/', id: 'old' };
const ACCEPTED = {
  ...{
    you: 1,
    phase: 'won',
    winner: 1,
    ready: { 1: true, 2: true },
    rules: TINY,
    shots: 5,
    names: {},
  },
  ...{ rematch: { id: 'next', by: 1 }, rematchStatus: 'accepted' },
};

test('the seat in a rematch is stored though the program once ends between two writes', () => {
  const { seats } = memoryDevice();
  addSeat(seats, OLD, 'token');
  const write = vi
    .fn(() => {
      throw new Error('Killed');
    })
    .mockImplementationOnce(seats.write);
  expect(() => record({ ...seats, write }, seats.read(OLD), ACCEPTED)).toThrow('Killed');
  record(seats, seats.read(OLD), ACCEPTED);
  expect(seats.read({ ...OLD, id: 'next' })?.token).toBe('token');
});
