// Runs our work in short tasks, so that the page stays responsive however much there is.

import { isInstalled } from "../lib/messages";

const budgetMs = 3;

export type Job = Iterator<unknown>;

const queues = { now: [] as Job[], later: [] as Job[] };
const endings = new Set<() => void>();
let scheduled = false;

function schedule(): void {
  if (scheduled) return;
  scheduled = true;
  void scheduler.postTask(runSlice);
}

/** One odd element must not stop the rest, nor fill the page's console. */
function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (isInstalled()) console.debug("Unbait:", error);
    return undefined;
  }
}

function runSlice(): void {
  const deadline = performance.now() + budgetMs;
  do {
    const queue = queues.now.length > 0 ? queues.now : queues.later;
    const [job] = queue;
    if (!job) break;
    if (attempt(() => job.next())?.done) queue.shift();
  } while (performance.now() < deadline);
  for (const ending of endings) {
    endings.delete(ending);
    attempt(ending);
  }
  scheduled = false;
  if (queues.now.length + queues.later.length + endings.size > 0) schedule();
}

/** The job may be paused at each of its steps. */
export function enqueue(job: Job, when: keyof typeof queues = "now"): void {
  queues[when].push(job);
  schedule();
}

export function enqueueEach<Value>(
  values: Iterable<Value>,
  visit: (value: Value) => void,
  when?: keyof typeof queues,
): void {
  enqueue(
    Iterator.from(values).map((value) => attempt(() => visit(value))),
    when,
  );
}

/** Changes to the page go here, after the slice's measuring, so that it is laid out once and not for each. */
export function atSliceEnd(ending: () => void): void {
  endings.add(ending);
  schedule();
}
