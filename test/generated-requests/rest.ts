import { Ajv2020, type ValidateFunction } from 'ajv/dist/2020.js'
import formats from 'ajv-formats'
import { openApi, routes } from '../support/contract.js'
import type { Input, Schema } from './inputs.js'
import type { Operation } from './operation.js'

interface Parameter {
  name: string
  in: 'path' | 'query' | 'header'
  required?: boolean
  schema: Schema
}

// The document leaves answers open for later fields. Today's must all be listed, except in an object
// that lists none, such as a hashed event of a record.
const closed = JSON.parse(JSON.stringify(openApi.components.schemas), (_, value) =>
  value?.type === 'object' && Object.keys(value.properties ?? {}).length > 0
    ? { additionalProperties: false, ...value }
    : value,
)
const ajv = new Ajv2020({
  strict: false,
  inlineRefs: false,
  validateSchema: false,
  code: { optimize: false },
})
formats.default(ajv)
ajv.addSchema({ components: { schemas: closed } }, 'openapi')
const validators = new Map<string, ValidateFunction>()

function mismatch(schema: Schema, answer: unknown): string | undefined {
  const key = JSON.stringify(schema).replaceAll('"#/', '"openapi#/')
  if (!validators.has(key)) validators.set(key, ajv.compile(JSON.parse(key)))
  const validate = validators.get(key)!
  return validate(answer) ? undefined : JSON.stringify(validate.errors?.slice(-3))
}

async function faultOf(name: string, response: Response): Promise<string | undefined> {
  const { status, headers } = response
  const type = headers.get('content-type')?.split(';')[0] ?? ''
  const isEndless = type === 'text/event-stream'
  const text = isEndless ? String(await response.body?.cancel()) : await response.text()
  if (status >= 500) return `${status} ${text}`
  const { content } =
    (response.ok ? routes[name].responses[status] : openApi.components.responses.Refused) ?? {}
  if (!content?.[type])
    return `${status} with ${type} is not in openapi.yaml: ${text.slice(0, 200)}`
  return /[/+]json$/.test(type) ? mismatch(content[type].schema, JSON.parse(text)) : undefined
}

const textOf = (value: unknown) =>
  typeof value === 'object' && !Array.isArray(value) ? JSON.stringify(value) : String(value)
// Buffer mends a lone surrogate, which no URL can hold.
const escaped = (value: unknown) => encodeURIComponent(Buffer.from(textOf(value)).toString())

function operationOf(name: string): Operation {
  const { method, path, requestBody, takesFile } = routes[name]
  const subject = `${path.split('/')[2].slice(0, -1)}Id`
  const fieldOf = (parameter: Parameter) => (parameter.name === 'id' ? subject : parameter.name)
  const body: Schema | undefined = takesFile
    ? { properties: { file: { type: 'string' } }, required: ['file'] }
    : requestBody?.content['application/json'].schema
  // Beside a JSON body, the query string belongs to the route's import.
  const parameters: Parameter[] = (routes[name].parameters ?? []).filter(
    (each: Parameter) => each.in !== 'query' || takesFile || !body,
  )
  return {
    name,
    path,
    changes: method !== 'GET',
    input: {
      properties: {
        ...Object.fromEntries(parameters.map((each) => [fieldOf(each), each.schema])),
        ...body?.properties,
      },
      required: [
        ...parameters.filter((each) => each.required).map(fieldOf),
        ...(body?.required ?? []),
      ],
    },
    async send(caller, input) {
      const rest: Input = { ...input }
      const headers: Record<string, string> = {}
      const query: string[] = []
      let url: string = path
      for (const parameter of parameters) {
        const value = rest[fieldOf(parameter)]
        delete rest[fieldOf(parameter)]
        // An empty segment would name another route.
        if (parameter.in === 'path') url = url.replace(`{${parameter.name}}`, escaped(value) || '-')
        else if (value === undefined) continue
        else if (parameter.in === 'header') headers[parameter.name] = escaped(value)
        else query.push(`${parameter.name}=${escaped(value)}`)
      }
      if (!body && 'unknown' in rest) query.push('unknown=1')
      if (body) headers['content-type'] = takesFile ? 'text/csv' : 'application/json'
      const content = takesFile ? Buffer.from(textOf(rest.file), 'base64') : JSON.stringify(rest)
      const response = await caller.fetch(`${url}?${query.join('&')}`, {
        method,
        headers,
        body: body && content,
      })
      return { succeeded: response.ok, fault: await faultOf(name, response) }
    },
  }
}

export const restOperations = Object.keys(routes).map(operationOf)
