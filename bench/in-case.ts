// What a case uses inside its own process.
import { json } from "node:stream/consumers";

export async function answerJob<Job>(work: (job: Job) => unknown): Promise<void> {
  console.log(JSON.stringify(await work((await json(process.stdin)) as Job)));
}

export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** The work's value, and its CPU seconds. */
export async function timed<T>(work: () => T | Promise<T>): Promise<[T, number]> {
  const start = cpuSeconds();
  const value = await work();
  return [value, cpuSeconds() - start];
}
