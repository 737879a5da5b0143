/**
 * Kills the process group led by a child that was spawned detached, and says whether anything was
 * left in it. To `kill`, 0 means the caller's own group and -1 every process there is, so anything
 * that cannot be such a child's id is refused.
 */
export function killGroup(
  leader: number | undefined,
  kill: (pid: number, signal: 'SIGKILL') => unknown = process.kill,
): boolean {
  if (leader === undefined || !Number.isInteger(leader) || leader <= 1 || leader >= 2 ** 31) {
    return false;
  }
  if (leader === process.pid || leader === process.ppid) return false;
  try {
    kill(-leader, 'SIGKILL');
    return true;
  } catch {
    return false;
  }
}
