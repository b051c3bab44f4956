/** Windows editors and PowerShell save with a byte order mark, often as UTF-16. */
export function decodeUnicode(bytes: Buffer): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes).replace(/\r\n?/g, '\n')
}

/** Without a mark, UTF-16 shows by the zero byte in its first letter. */
function encodingOf(bytes: Buffer): string {
  const start = bytes.toString('hex', 0, 2)
  if (start === 'fffe' || bytes[1] === 0) return 'utf-16le'
  return start === 'feff' || bytes[0] === 0 ? 'utf-16be' : 'utf-8'
}
