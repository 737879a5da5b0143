import { tasks } from '@battleship/session/tasks';
import { expose } from 'comlink';

expose(tasks);
