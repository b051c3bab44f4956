export interface Schema {
  $ref?: string
  type?: string | string[]
  const?: unknown
  enum?: unknown[]
  items?: Schema
  anyOf?: Schema[]
  oneOf?: Schema[]
  properties?: Record<string, Schema>
  required?: string[]
  [keyword: string]: unknown
}

interface Body {
  $ref?: string
  required?: boolean
  content?: Record<string, { schema?: Schema }>
}

interface Operation {
  parameters?: { name: string; in: string; required?: boolean; schema: Schema }[]
  requestBody?: Body
  responses: Record<string, Body>
}

export interface OpenApi {
  paths: Record<string, Record<string, Operation>>
  components: { schemas: Record<string, Schema> }
}

/** An input may come to allow more, and an answer may come to promise more. */
type Side = 'input' | 'answer'

const UPPER_LIMITS = ['maximum', 'maxLength', 'maxItems']
const LOWER_LIMITS = ['minimum', 'minLength', 'minItems']

function resolved<Node extends { $ref?: string }>(document: OpenApi, node: Node): Node {
  if (!node.$ref) return node
  let found: unknown = document
  for (const key of node.$ref.split('/').slice(1)) found = (found as Record<string, unknown>)[key]
  return resolved(document, found as Node)
}

/** The single-typed forms that a value may take. */
function variantsOf(document: OpenApi, given: Schema): Schema[] {
  const schema = resolved(document, given)
  const union = schema.anyOf ?? schema.oneOf
  if (union) return union.flatMap((each) => variantsOf(document, each))
  return [schema.type].flat().map((type) => ({ ...schema, type }))
}

const valuesOf = (schema: Schema) => schema.enum ?? ('const' in schema ? [schema.const] : undefined)

function parametersOf({ parameters = [] }: Operation): Schema {
  const named = parameters.map((each) => ({ ...each, name: `${each.in}:${each.name}` }))
  return {
    properties: Object.fromEntries(named.map(({ name, schema }) => [name, schema])),
    required: named.filter(({ required }) => required).map(({ name }) => name),
  }
}

/** What would break a client that was written against `before`. */
export function breakingChanges(before: OpenApi, after: OpenApi): string[] {
  const underWay = new Set<string>()

  function inSchema(old: Schema, now: Schema, side: Side, at: string): string[] {
    // A schema may contain itself.
    const pair = old.$ref && now.$ref && `${old.$ref} ${now.$ref}`
    if (pair && underWay.has(pair)) return []
    if (pair) underWay.add(pair)
    const [olds, nows] = [variantsOf(before, old), variantsOf(after, now)]
    const changes = olds.flatMap((variant) => {
      const attempts = nows
        .filter(({ type }) => type === variant.type)
        .map((each) => inVariant(variant, each, side, at))
      const isPromiseKept = side === 'answer' && variant.type === 'null'
      const closest = attempts.sort((a, b) => a.length - b.length)[0]
      return closest ?? (isPromiseKept ? [] : [`${at} is no longer ${variant.type}`])
    })
    for (const { type } of side === 'answer' && changes.length === 0 ? nows : [])
      if (!olds.some((each) => each.type === type)) changes.push(`${at} may now be ${type}`)
    if (pair) underWay.delete(pair)
    return changes
  }

  function inVariant(old: Schema, now: Schema, side: Side, at: string): string[] {
    const changes = (valuesOf(old) ?? [])
      .filter((value) => valuesOf(now)?.includes(value) === false)
      .map((value) => `${at} lost the value ${value}`)
    if (old.items) changes.push(...inSchema(old.items, now.items ?? {}, side, `${at}[]`))
    for (const [name, field] of Object.entries(old.properties ?? {})) {
      const kept = now.properties?.[name]
      changes.push(
        ...(kept ? inSchema(field, kept, side, `${at}.${name}`) : [`${at}.${name} is gone`]),
      )
    }
    const requiredOnlyBy = (one: Schema, other: Schema) =>
      (one.required ?? []).filter((name) => !other.required?.includes(name))
    if (side === 'answer') {
      const loose = requiredOnlyBy(old, now).filter((name) => now.properties?.[name])
      return [...changes, ...loose.map((name) => `${at}.${name} may now be missing`)]
    }
    const tightened = [
      ...UPPER_LIMITS.filter((key) => Number(now[key]) < Number(old[key] ?? Infinity)),
      ...LOWER_LIMITS.filter((key) => Number(now[key]) > Number(old[key] ?? -Infinity)),
      ...(valuesOf(now) && !valuesOf(old) ? ['enum'] : []),
    ]
    return [
      ...changes,
      ...requiredOnlyBy(now, old).map((name) => `${at}.${name} is now required`),
      ...tightened.map((key) => `${at} has a stricter ${key}`),
    ]
  }

  function inBody(old: Body, now: Body, side: Side, at: string): string[] {
    return Object.entries(resolved(before, old).content ?? {}).flatMap(
      ([type, { schema = {} }]) => {
        const kept = resolved(after, now).content?.[type]
        return kept ? inSchema(schema, kept.schema ?? {}, side, at) : [`${at} as ${type} is gone`]
      },
    )
  }

  function inOperation(old: Operation, now: Operation, at: string): string[] {
    const isBodyNew = now.requestBody?.required && !old.requestBody?.required
    return [
      ...inSchema(parametersOf(old), parametersOf(now), 'input', `${at} parameters`),
      ...inBody(old.requestBody ?? {}, now.requestBody ?? {}, 'input', `${at} body`),
      ...(isBodyNew ? [`${at} body is now required`] : []),
      ...Object.entries(old.responses).flatMap(([status, answer]) => {
        const kept = now.responses[status]
        return kept
          ? inBody(answer, kept, 'answer', `${at} ${status}`)
          : [`${at} ${status} is gone`]
      }),
    ]
  }

  return Object.entries(before.paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, old]) => {
      const at = `${method.toUpperCase()} ${path}`
      const now = after.paths[path]?.[method]
      return now ? inOperation(old, now, at) : [`${at} is gone`]
    }),
  )
}
