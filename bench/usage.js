// What a process has used. It reads /proc, so needs Linux.
import { readFileSync } from 'node:fs';

/** @typedef {{pid: number}} Host */

const TICKS_PER_SECOND = 100;

/** @type {(host: Host) => number} */
export const residentKib = ({ pid }) =>
  Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]);

/** User and system time, of all its threads. @type {(host: Host) => number} */
export function cpuSeconds({ pid }) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ').slice(11, 13);
  return (Number(user) + Number(system)) / TICKS_PER_SECOND;
}
