import { setImmediate } from 'node:timers/promises';
import { Problem, type ProblemCode } from '../engine/problem.js';
import { type TaskName, TASKS } from '../engine/tasks.js';
import type { GameRules } from '../rules/battle/strategist.js';
import type { Steps } from '../rules/steps.js';

const SLICE_MS = 4;

export interface Job {
  readonly rulesModule: string;
  readonly task: TaskName;
  readonly input: unknown;
  /** Shared with the main thread, which sets it to stop the job and keep the thread. */
  readonly stopped: Int32Array;
}

export interface Outcome {
  /** Missing from a job that was stopped. */
  result?: unknown;
  /** An error would lose its code on the way to the main thread. */
  refusal?: { readonly code: ProblemCode; readonly detail: string };
  threadMs: number;
}

const running = new Set<Outcome>();

/** Whether it ran to the end. */
function runSlice(steps: Steps<unknown>, outcome: Outcome): boolean {
  const start = performance.now();
  let step = steps.next();
  while (!step.done && performance.now() < start + SLICE_MS) step = steps.next();
  outcome.threadMs += performance.now() - start;
  if (step.done) outcome.result = step.value;
  return step.done === true;
}

/** A thread's jobs run in slices. The one that has had least time goes next, so short ones never wait. */
export default async function work({ rulesModule, task, input, stopped }: Job): Promise<Outcome> {
  const steps = TASKS[task]((await import(rulesModule)) as GameRules, input as never);
  const outcome: Outcome = { threadMs: 0 };
  running.add(outcome);
  try {
    while (Atomics.load(stopped, 0) === 0) {
      const isNext = [...running].every(({ threadMs }) => threadMs >= outcome.threadMs);
      if (isNext && runSlice(steps, outcome)) break;
      await setImmediate();
    }
    return outcome;
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return { ...outcome, refusal: { code: error.code, detail: error.message } };
  } finally {
    running.delete(outcome);
  }
}
