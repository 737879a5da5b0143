const chores = new Set<() => void>();

function doChores(): void {
  // Latest first: a program is killed before its folder is removed.
  for (const chore of [...chores].reverse()) {
    try {
      chore();
    } catch {
      // The others still need doing, and there is no one left to tell.
    }
  }
}

/** Does `chore` if the marker's process exits, as on Ctrl-C, before the returned function is called. */
export function atExit(chore: () => void): () => void {
  if (chores.size === 0) process.on('exit', doChores);
  chores.add(chore);
  return () => {
    chores.delete(chore);
    if (chores.size === 0) process.off('exit', doChores);
  };
}
