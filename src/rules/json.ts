/** A copy as storage would give it back: plain objects, with no `undefined` and no negative zero. */
export function asJson<Value extends object>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value;
}
