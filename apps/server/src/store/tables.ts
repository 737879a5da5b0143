/** Times are in milliseconds since 1970, and texts that hold JSON say so. */
export interface Tables {
  battleship_games: GameRow;
  battleship_rooms: RoomRow;
  battleship_entries: EntryRow;
  battleship_uptimes: UptimeRow;
  battleship_settings: Settings;
}

export interface GameRow {
  id: string;
  rules_json: string;
  /** The hash of Player One's token. */
  creator: string;
  /** Null in a game of an earlier release. */
  start_json: string | null;
  created: number;
}

export interface RoomRow {
  id: string;
  start_json: string;
  created: number;
}

/** One line of a log. */
export interface EntryRow {
  /** The ID of a game or a room. */
  log: string;
  position: number;
  entry_json: string;
  created: number;
}

/** A time during which a process served. */
export interface UptimeRow {
  started: number;
  stopped: number;
}

/** What the store remembers from one start to the next. The table has one row. */
export interface Settings {
  /** The last `--keep-days` that any process was given. */
  keep_days: number | null;
  /** When the store was made, or upgraded to have this table. */
  created: number;
}
