import { readdirSync, readFileSync } from 'node:fs';

/** A thread and its files can go at any moment. */
function unlessGone(read) {
  try {
    return read();
  } catch (error) {
    if (error.code === 'ENOENT' || error.code === 'ESRCH') return [];
    throw error;
  }
}

/** Each thread's time on a CPU so far, user and system, in µs. Linux counts it in nanoseconds. */
function threadTimes(pid) {
  return unlessGone(() => readdirSync(`/proc/${pid}/task`)).flatMap((thread) =>
    unlessGone(() => {
      const stats = readFileSync(`/proc/${pid}/task/${thread}/schedstat`, 'utf8');
      return [[thread, parseInt(stats) / 1000]];
    }),
  );
}

/** PostgreSQL does its work in children. */
function familyTimes(pid) {
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [];
  return [pid, ...children].flatMap(threadTimes);
}

/** Gives the way to read how many µs of CPU these processes and their children have used since. */
export function cpuMeter(...pids) {
  const before = new Map(pids.flatMap(familyTimes));
  return function spent() {
    const times = pids.flatMap(familyTimes);
    const total = times.reduce((sum, [thread, now]) => sum + now - (before.get(thread) ?? 0), 0);
    if (!(total > 0)) throw new Error('This kernel does not report CPU time in schedstat.');
    return total;
  };
}
