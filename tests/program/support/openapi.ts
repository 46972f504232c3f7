import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { Ajv2020 } from "ajv/dist/2020.js";

const text = readFileSync(new URL("../../../docs/openapi.json", import.meta.url), "utf8");

// Clients should allow new fields, but here one that the document does not list is a fault in it.
export const openApi = JSON.parse(text, (_, value) =>
  value?.properties ? { additionalProperties: false, ...value } : value,
);

const ajv = new Ajv2020({ strict: false });
const validators = new Map();

function expectToFit(schema, value, what: string) {
  if (!validators.has(schema))
    validators.set(schema, ajv.compile({ ...schema, components: openApi.components }));
  const validate = validators.get(schema);
  if (!validate(value)) throw new Error(`${what}: ${JSON.stringify(validate.errors)}`);
}

export const operations = Object.entries(openApi.paths).flatMap(([path, item]) =>
  Object.entries(item)
    .filter(([method]) => method !== "parameters")
    .map(([method, operation]) => ({ method: method.toUpperCase(), path, ...operation })),
);

export function operationFor(method: string, target: string) {
  const path = target
    .replace(/\?.*/, "")
    .replace(/(?<=\/rooms\/)[^/]+/, "{code}")
    .replace(/(?<=\{code\}\/(seats|lists|assignments|report)\/)[^/]+/, "{id}");
  return operations.find((operation) => operation.method === method && operation.path === path);
}

/** Every exchange of every test passes through here. */
export function expectDocumented(method: string, target: string, sent, answer) {
  const operation = operationFor(method, target);
  if (!operation) return;
  const what = `${method} ${operation.path} ${answer.status} is not as docs/openapi.json says`;
  const listed = operation.responses[answer.status];
  if (!listed) throw new Error(`${what}: ${answer.text}`);

  const { content = {} } = listed.$ref ? openApi.components.responses[listed.$ref.split("/").pop()] : listed;
  const type = answer.headers["content-type"]?.split(";")[0];
  if (!(type in content)) expect([Object.keys(content), type], what).toEqual([[], undefined]);
  if (content[type]?.schema) expectToFit(content[type].schema, answer.json, what);
  if (sent && answer.status < 300) {
    expectToFit(operation.requestBody.content["application/json"].schema, sent, what);
  }
}
