const CEILINGS = ['maximum', 'maxLength', 'maxItems'];
const FLOORS = ['minimum', 'minLength', 'minItems'];

const missingFrom = (list = [], items = []) => items.filter((item) => !list.includes(item));

function resolve(document, schema) {
  return schema.$ref ? document.components.schemas[schema.$ref.split('/').at(-1)] : schema;
}

/** A schema as the plain alternatives that it allows, each with the name that clients know it by. */
function alternativesOf(document, schema) {
  const resolved = resolve(document, schema);
  const members = resolved.anyOf ?? resolved.oneOf;
  if (members) return members.flatMap((member) => alternativesOf(document, member));
  return [resolved.type ?? 'any']
    .flat()
    .map((type) => ({ ...resolved, type, name: schema.$ref ?? type }));
}

/** What in `current` would break a program written against the `released` OpenAPI document. */
export function breakingChanges(released, current) {
  const breaks = [];
  const report = (where, what) => breaks.push(`${where}: ${what}`);

  function compareLimits(where, was, now) {
    const tightened = [
      ...CEILINGS.filter((limit) => (now[limit] ?? Infinity) < (was[limit] ?? Infinity)),
      ...FLOORS.filter((limit) => (now[limit] ?? -Infinity) > (was[limit] ?? -Infinity)),
      ...['pattern', 'enum'].filter((limit) => now[limit] && !was[limit]),
    ];
    if (was.pattern && now.pattern && was.pattern !== now.pattern) tightened.push('pattern');
    for (const limit of tightened) report(where, `its ${limit} is tighter`);
  }

  function compareAlternative(where, was, now, sent) {
    if (sent) compareLimits(where, was, now);
    for (const value of missingFrom(now.enum ?? was.enum, was.enum))
      report(where, `${value} is gone`);
    const [demanded, promised] = sent ? [now, was] : [was, now];
    for (const field of missingFrom(promised.required, demanded.required)) {
      report(`${where}.${field}`, sent ? 'it is now required' : 'it may now be missing');
    }
    if (was.items) compareSchemas(where, was.items, now.items, sent);
    for (const [field, schema] of Object.entries(was.properties ?? {})) {
      compareSchemas(`${where}.${field}`, schema, now.properties?.[field], sent);
    }
  }

  /** `sent` says whether the client writes this value, or reads it. */
  function compareSchemas(where, was, now, sent) {
    if (!now) return report(where, 'it is gone');
    const [before, after] = [alternativesOf(released, was), alternativesOf(current, now)];
    // A client that could read any value can read those of some types.
    if (!sent && before.some(({ type }) => type === 'any')) return;
    for (const old of before) {
      const kept = after.find(({ name }) => name === old.name);
      if (kept) compareAlternative(where, old, kept, sent);
      else if (sent || old.type !== 'null') report(where, `it can no longer be ${old.name}`);
    }
    // Clients must put up with a new kind of event or battle, but not with a new type of value.
    const types = (alternatives) => alternatives.map(({ type }) => type);
    for (const type of sent ? [] : missingFrom(types(before), types(after))) {
      report(where, `it can now be ${type}`);
    }
  }

  function compareContent(where, was, now, sent) {
    if (was && !now) return report(where, 'it is gone');
    for (const [mediaType, { schema }] of Object.entries(was?.content ?? {})) {
      compareSchemas(where, schema, now.content?.[mediaType]?.schema, sent);
    }
  }

  function compareParameters(where, before = [], after = []) {
    const twin = (list, parameter) =>
      list.find((each) => each.name === parameter.name && each.in === parameter.in);
    for (const was of before)
      compareSchemas(`${where} ${was.name}`, was.schema, twin(after, was)?.schema, true);
    for (const now of after.filter((each) => each.required && !twin(before, each)?.required)) {
      report(`${where} ${now.name}`, 'it is now required');
    }
  }

  function compareOperations(where, was, now) {
    if (!now) return report(where, 'it is gone');
    if (now.operationId !== was.operationId) report(where, 'it is renamed');
    const credentials = ({ security }) =>
      (security.length > 0 ? security : [{}]).map((way) => Object.keys(way)[0] ?? 'nothing');
    for (const way of missingFrom(credentials(now), credentials(was)))
      report(where, `${way} no longer admits`);
    compareParameters(where, was.parameters, now.parameters);
    if (now.requestBody?.required && !was.requestBody?.required)
      report(`${where} body`, 'it is now required');
    compareContent(`${where} body`, was.requestBody, now.requestBody, true);
    for (const [status, response] of Object.entries(was.responses)) {
      compareContent(`${where} ${status}`, response, now.responses[status], false);
    }
  }

  for (const [path, operations] of Object.entries(released.paths)) {
    for (const [method, was] of Object.entries(operations)) {
      compareOperations(`${method} ${path}`, was, current.paths[path]?.[method]);
    }
  }
  return breaks;
}
