import type { Test } from 'tap'
import { startService, type Service, type Settings } from '../support/service.js'
import { until } from '../support/watching.js'

export function isRunning({ child }: Service): boolean {
  return child.exitCode === null && child.signalCode === null
}

/** Instances on one database, behind what stands for a load balancer that takes turns. */
export class Fleet {
  readonly instances: Service[] = []
  #turn = 0

  /** The instances end with `t`. */
  constructor(private readonly t: Test) {}

  async add(settings: Settings): Promise<Service> {
    const service = await startService(this.t, settings)
    this.instances.push(service)
    return service
  }

  /** Gives the exit status of the old process. */
  async restart(index: number, signal: NodeJS.Signals): Promise<number | null> {
    const old = this.instances[index]!
    const { status } = await old.stop(signal)
    this.instances[index] = await startService(this.t, old.settings)
    return status
  }

  /** Waits while none runs. */
  next(): Promise<Service> {
    return until(() => {
      const running = this.instances.filter(isRunning)
      return running[this.#turn++ % running.length]
    })
  }
}
