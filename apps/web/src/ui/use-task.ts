export { type Task, useTask } from '../worker/use-task.ts';
