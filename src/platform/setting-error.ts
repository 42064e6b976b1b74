/** A setting or argument that the command cannot work with. Its message is all that is printed. */
export class SettingError extends Error {
  constructor(setting: string, message: string) {
    super(`${setting} ${message}.`);
  }
}
