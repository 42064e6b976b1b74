/** Long work that can be paused or dropped at each `yield`. Neither changes its result. */
export type Steps<Result, Progress = void> = Generator<Progress, Result, void>;

export function allAtOnce<Result>(steps: Steps<Result, unknown>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
