import { range } from "./numbers";

const jobsAtOnce = 100;

/** Runs a job for each index, so many at once that a server's commits are shared. */
export async function inParallel<T>(count: number, job: (index: number) => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  let next = 0;
  const work = async () => {
    for (let index = next++; index < count; index = next++) results[index] = await job(index);
  };
  await Promise.all(range(jobsAtOnce).map(work));
  return results;
}

export async function inTurn<T>(count: number, job: (index: number) => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  for (const index of range(count)) results.push(await job(index));
  return results;
}
