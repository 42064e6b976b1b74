/** A class whose decorators describe a shape. Its values are plain data, and never instances. */
export type Dto<Value = object> = new () => Value;
