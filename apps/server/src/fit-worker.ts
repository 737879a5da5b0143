import { parentPort, workerData } from 'node:worker_threads';
import { packFleet } from '@battleship/engine';

parentPort?.postMessage(packFleet(workerData));
