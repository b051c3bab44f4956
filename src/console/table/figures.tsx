import type { VNode } from 'preact'

export function Crown(): VNode {
  return (
    <svg
      class="figure"
      viewBox="0 0 64 48"
      aria-hidden="true"
      stroke="#5c3d00"
      stroke-width="2"
      stroke-linejoin="round"
      fill="#f2bf3f"
    >
      <path d="M10 38 5 14l15 11L32 7l12 18 15-11-5 24z" />
      <rect x="10" y="38" width="44" height="7" rx="2" />
      <circle cx="32" cy="30" r="3.5" fill="#b5402a" />
      <circle cx="5" cy="12" r="3" />
      <circle cx="32" cy="5" r="3" />
      <circle cx="59" cy="12" r="3" />
    </svg>
  )
}

export function Rings(): VNode {
  return (
    <svg class="figure" viewBox="0 0 64 48" aria-hidden="true" fill="none" stroke-width="4">
      <circle cx="24" cy="32" r="12" stroke="#c98a00" />
      <circle cx="40" cy="32" r="12" stroke="#e0ac2e" />
      <path d="M32 17c-12-8-6-18 0-11 6-7 12 3 0 11z" fill="#b5402a" />
    </svg>
  )
}

export function Pig(): VNode {
  return (
    <svg
      class="figure"
      viewBox="0 0 64 48"
      aria-hidden="true"
      stroke="#7a3340"
      stroke-width="2"
      stroke-linejoin="round"
      fill="#f5b5bd"
    >
      <path d="M9 22c-7 0-7-8-2-7s1 6-4 3" fill="none" />
      <path d="M17 34v10h6v-8M37 36v8h6V34" />
      <ellipse cx="31" cy="24" rx="23" ry="15" />
      <path d="m39 12 6-8 3 11" />
      <rect x="51" y="20" width="9" height="10" rx="4" fill="#ec93a0" />
      <circle cx="45" cy="21" r="1" fill="#7a3340" />
    </svg>
  )
}
