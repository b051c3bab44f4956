// Writes schema.graphql and openapi.yaml from the operations in the code.
import { writeFileSync } from 'node:fs'
import { contractFiles } from '../dist/contract.js'

for (const [name, text] of Object.entries(contractFiles())) writeFileSync(name, text)
