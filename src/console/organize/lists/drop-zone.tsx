import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { texts } from './texts.js'

/** In base64 it has to fit into a GraphQL request of 1 MiB. */
const MAX_BYTES = 750_000

export interface Upload {
  readonly name: string
  readonly base64: string
}

export function DropZone({
  chosen,
  onChoose,
}: {
  chosen: Upload | null
  onChoose: (upload: Upload | null) => void
}): VNode {
  const [isOver, setOver] = useState(false)
  const [fault, setFault] = useState<string | null>(null)
  function read(file: File | undefined): void {
    if (!file) return
    onChoose(null)
    setFault(file.size > MAX_BYTES ? texts.tooLarge : null)
    if (file.size > MAX_BYTES) return
    const reader = new FileReader()
    reader.onload = (): void =>
      onChoose({ name: file.name, base64: (reader.result as string).split(',')[1] ?? '' })
    reader.onerror = (): void => setFault(texts.unreadable)
    reader.readAsDataURL(file)
  }
  return (
    <>
      <label
        class={isOver ? 'drop-zone over' : 'drop-zone'}
        onDragOver={(event) => {
          event.preventDefault()
          setOver(true)
        }}
        onDragLeave={() => setOver(false)}
        onDrop={(event) => {
          event.preventDefault()
          setOver(false)
          read(event.dataTransfer?.files[0])
        }}
      >
        <strong>{chosen?.name ?? texts.drop}</strong>
        <small>{chosen ? texts.drop : texts.dropHint}</small>
        <input
          type="file"
          accept=".csv,.tsv,.txt,.xlsx"
          onChange={({ currentTarget }) => {
            read(currentTarget.files?.[0])
            // Or the same file, once mended, could not be chosen again.
            currentTarget.value = ''
          }}
        />
      </label>
      {fault && (
        <p class="refused" role="alert">
          {fault}
        </p>
      )}
    </>
  )
}
