import { MessageChannel, Worker, workerData } from 'node:worker_threads';
import { computerFleet, computerShots, type Memory, remember } from '@battleship/ai';
import type { Level } from '@battleship/engine';
import { type Endpoint, expose, wrap } from 'comlink';
import { type ArenaConditions, type Batch, type BatchResult, playBatch } from '../batch.ts';
import type { Respondent } from './entrant.ts';
import type { Answer, Question } from './protocol.ts';

export interface LevelThread extends Omit<Respondent, 'name'> {
  /** Whole games at once, since a quick level would otherwise spend its time on messages. */
  play(conditions: ArenaConditions, batch: Batch): Promise<BatchResult>;
}

/** A level's answers to a series of questions. It remembers the games that it hears the end of. */
export function answersOf(level: Level): Respondent['ask'] {
  let memory: Memory | undefined;
  const answer = (question: Question): Pick<Answer & { fault?: undefined }, 'cells' | 'ships'> => {
    switch (question.type) {
      case 'hide':
        return { ships: computerFleet(level, question.rules, question.seed, memory) };
      case 'end':
        memory = remember(memory, question.view);
        return {};
      default:
        return {
          cells: computerShots(question.chart, level, question.seed, question.count, memory),
        };
    }
  };
  return async (question) => {
    const start = performance.now();
    return { ...answer(question), ms: performance.now() - start };
  };
}

export function startLevel(level: Level, script: string): LevelThread {
  const { port1, port2: port } = new MessageChannel();
  const worker = new Worker(script, { workerData: { level, port }, transferList: [port] });
  const remote = wrap<Omit<LevelThread, 'stop'>>(port1 as unknown as Endpoint);
  return {
    ask: (question) => remote.ask(question),
    play: (conditions, batch) => remote.play(conditions, batch),
    stop: async () => void (await worker.terminate()),
  };
}

/** What the worker thread runs. */
export function serveLevel(): void {
  const { level, port }: { level: Level; port: Endpoint } = workerData;
  const ask = answersOf(level);
  const play: LevelThread['play'] = (conditions, batch) => playBatch(conditions, batch, ask);
  expose({ ask, play }, port);
}
