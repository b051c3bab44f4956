// What another process has used, as Linux reports it in /proc.
import { readFileSync } from 'node:fs'

const TICKS_A_SECOND = 100

/** User and system time of all its threads. */
export function cpuSeconds(pid) {
  const stat = readFileSync(`/proc/${pid}/stat`, 'utf8')
  // The program's name stands in brackets and may hold spaces.
  const [user, system] = stat
    .slice(stat.lastIndexOf(')') + 2)
    .split(' ')
    .slice(11, 13)
  return (Number(user) + Number(system)) / TICKS_A_SECOND
}

function megabytes(pid, field) {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8')
  return Number(new RegExp(`${field}:\\s*(\\d+)`).exec(status)[1]) / 1024
}

/** The most resident memory that it has had. */
export function peakMegabytes(pid) {
  return megabytes(pid, 'VmHWM')
}

export function residentMegabytes(pid) {
  return megabytes(pid, 'VmRSS')
}
