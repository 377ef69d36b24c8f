const due = new Set<() => void>();
let request = 0;

function runDue(): void {
  request = 0;
  const tasks = [...due];
  due.clear();
  for (const task of tasks) task();
}

/** Runs `task` once in the next frame. With nothing due, no frame callback runs at all. */
export function schedule(task: () => void): void {
  due.add(task);
  request ||= requestAnimationFrame(runDue);
}

export function unschedule(task: () => void): void {
  due.delete(task);
  if (due.size) return;
  cancelAnimationFrame(request);
  request = 0;
}
