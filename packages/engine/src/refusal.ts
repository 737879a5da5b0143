import * as v from 'valibot';
import type { Coordinate } from './grid.ts';
import type { Player } from './player.ts';
import type { ShipSize } from './ship.ts';
import { excerptOf } from './text.ts';

/** Why the engine said no. Apps turn the code into words. */
export type Refusal =
  RulesRefusal | NotationRefusal | MoveRefusal | BoardStringRefusal | SaveRefusal;

export type RefusalCode = Refusal['code'];

/** Why a value lacks the shape that its type promises, as one from JavaScript or JSON may. */
export function checkShape(schema: v.GenericSchema, value: unknown): Refusal | undefined {
  const { issues } = v.safeParse(schema, value, { abortEarly: true });
  return issues && { code: 'invalid-field', path: pathOf(issues[0]) };
}

export function pathOf(issue: v.GenericIssue): string {
  return excerptOf(v.getDotPath(issue) ?? '');
}

type RulesRefusal =
  | { code: 'invalid-field'; path: string }
  | { code: 'salvo-with-fire-again' }
  | { code: 'salvo-needs-announce' }
  | { code: 'board-size'; rows: number; columns: number; limit: number }
  | { code: 'ship-size'; limit: number }
  | { code: 'fleet-empty' }
  | { code: 'fleet-too-many'; limit: number }
  | { code: 'fleet-does-not-fit'; cause?: Refusal }
  | { code: 'ship-too-large'; size: ShipSize }
  | { code: 'too-many-cells'; needed: number; available: number }
  | { code: 'no-room-for-ship'; size: ShipSize }
  | { code: 'no-room-for-rest' }
  | { code: 'no-room-apart' }
  | { code: 'no-room-together' }
  | { code: 'fleet-undecided' }
  | { code: 'seed-range'; limit: number }
  | { code: 'dialogue-needs-announce' }
  | { code: 'dialogue-needs-computer' }
  | { code: 'script-off-board'; at: Coordinate }
  | { code: 'script-repeats'; at: Coordinate };

type NotationRefusal =
  | { code: 'fleet-syntax'; text: string }
  | { code: 'placement-syntax' }
  | { code: 'size-syntax' }
  | { code: 'direction-syntax' }
  | { code: 'coordinate-syntax' }
  | { code: 'row-not-a-number' };

type MoveRefusal =
  | { code: 'wrong-phase' }
  | { code: 'game-over' }
  | { code: 'not-your-turn' }
  | { code: 'ship-not-available'; size: ShipSize }
  | { code: 'ship-off-board' }
  | { code: 'ship-overlaps' }
  | { code: 'ship-touches' }
  | { code: 'nothing-to-take-back' }
  | { code: 'ships-left-to-place'; count: number }
  | { code: 'board-mismatch'; rows: number; columns: number }
  | { code: 'damage-off-ship'; at: Coordinate }
  | { code: 'nothing-afloat' }
  | { code: 'shot-off-board' }
  | { code: 'shot-repeated' }
  | { code: 'shots-due'; due: number }
  | { code: 'salvo-repeats' };

/** Rows and positions count from 1, as a person would count them. */
type BoardStringRefusal =
  | { code: 'board-string-too-long'; limit: number }
  | { code: 'board-string-length'; length: number }
  | { code: 'board-string-ragged'; row: number; length: number; expected: number }
  | { code: 'board-string-character'; character: string; position: number; row?: number }
  | { code: 'board-string-no-sea' }
  | { code: 'board-string-nothing-afloat'; length: number };

type SaveRefusal =
  | { code: 'save-empty' }
  | { code: 'save-too-large'; limit: number }
  | { code: 'save-not-json' }
  | { code: 'save-broken' }
  | { code: 'save-foreign' }
  | { code: 'save-later-version'; version: number }
  | { code: 'save-field'; path: string }
  | { code: 'save-setup'; cause: Refusal }
  | { code: 'save-fleet'; player: Player; cause: Refusal }
  | { code: 'save-shot'; shot: number; cause: Refusal }
  | { code: 'result-mismatch' }
  | { code: 'save-before-play' };
