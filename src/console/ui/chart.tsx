import {
  BarController,
  BarElement,
  CategoryScale,
  Chart as Drawing,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
  type ChartConfiguration,
} from 'chart.js'
import type { VNode } from 'preact'
import { useEffect, useRef } from 'preact/hooks'
import { language } from '../language.js'

Drawing.register(
  BarController,
  BarElement,
  CategoryScale,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
)
Object.assign(Drawing.defaults, {
  locale: language,
  color: '#2b2118',
  animation: false,
  maintainAspectRatio: false,
})

/** They stay apart for the colour-blind. */
export const CHART_COLOURS = [
  '#b5402a',
  '#1f6f8f',
  '#c98a00',
  '#2d7a4f',
  '#7a4fa3',
  '#5b4636',
  '#d1609a',
  '#56a8d6',
]

/** `label` says in words what the chart shows. */
export function Chart({ config, label }: { config: ChartConfiguration; label: string }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null)
  useEffect(() => {
    const drawing = canvas.current && new Drawing(canvas.current, config)
    return (): void => drawing?.destroy()
  }, [JSON.stringify(config)])
  return (
    <div class="chart">
      <canvas ref={canvas} role="img" aria-label={label} />
    </div>
  )
}
