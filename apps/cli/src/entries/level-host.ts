import { serveLevel } from '@battleship/arena';

serveLevel();
