export { worker as crew } from './client.ts';
