import { workerData } from 'node:worker_threads';
import { tasks } from '@battleship/session/tasks';
import { expose } from 'comlink';

expose(tasks, workerData);
