import type { VNode } from 'preact'
import { formatNumber } from '../language.js'
import { Chart, CHART_COLOURS } from '../ui/chart.js'
import { Dice } from '../ui/die.js'
import { texts } from './texts.js'

const INK = '#2b2118'

export function FaceCounts({
  counts,
  fairShare,
}: {
  counts: readonly number[]
  fairShare: number
}): VNode {
  const [red] = CHART_COLOURS
  return (
    <>
      <Chart
        label={texts.chart}
        config={{
          type: 'bar',
          data: {
            labels: counts.map((_, index) => String(index + 1)),
            datasets: [
              {
                label: texts.cameUp,
                data: [...counts],
                backgroundColor: red,
                borderRadius: 6,
                order: 1,
              },
              {
                type: 'line',
                label: texts.fairShare,
                data: counts.map(() => fairShare),
                borderColor: INK,
                backgroundColor: INK,
                pointRadius: 0,
              },
            ],
          },
          options: { scales: { x: { grid: { display: false } }, y: { ticks: { precision: 0 } } } },
        }}
      />
      <ul class="admin-faces" aria-label={texts.cameUp}>
        {counts.map((count, index) => (
          <li>
            <Dice faces={[index + 1]} /> {formatNumber(count)}×
          </li>
        ))}
      </ul>
    </>
  )
}
