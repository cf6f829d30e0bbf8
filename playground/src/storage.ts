// What the tab keeps over a reload. A browser may forbid it, or be out of room: then a reload
// finds only what the address holds.

export function recall(key: string): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(`astar ${key}`) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Forgets the key for `undefined`. */
export function store(key: string, value: unknown): void {
  try {
    // First, so that a failure leaves no older value.
    sessionStorage.removeItem(`astar ${key}`);
    if (value !== undefined) sessionStorage.setItem(`astar ${key}`, JSON.stringify(value));
  } catch {}
}
