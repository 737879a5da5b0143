/** A reason for which a store cannot be opened, where there is more to say than the system does. */
export class StoreFault extends Error {
  readonly fault: 'laterStore' | 'storeInUse' | 'noSqlite' | 'certificate';

  constructor(fault: StoreFault['fault'], cause: unknown) {
    super(cause instanceof Error ? cause.message.split('\n')[0] : fault);
    this.fault = fault;
  }
}
