// What a person does at the table, by the names that they see there.

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const link = (scope, name) => scope.getByRole('link', { name, exact: true });
export const region = (scope, name) => scope.getByRole('region', { name, exact: true });
export const field = (scope, name) => scope.getByLabel(name, { exact: true });
export const heading = (scope, name) => scope.getByRole('heading', { name });

/** Waits until a text is in view. */
export const sees = (scope, text) =>
  scope.getByText(text).filter({ visible: true }).first().waitFor();

export const orderForm = (page, phase = '\\w+') =>
  page.getByRole('form', { name: new RegExp(`^${phase} order$`) });

export const verdict = (page) => heading(region(page, 'Turn'), /^(Victory for|A draw)/);

/** From the front page to the setup form, filled in from an example. */
export async function draft(page, game, example) {
  await link(page, `Set up an ${game} battle`).click();
  await button(page, example).click();
}

export async function setUp(page, game, example) {
  await draft(page, game, example);
  await button(page, 'Begin the battle').click();
}

export const linkFor = (page, seat) => field(page, `Link for ${seat}`).inputValue();

export async function confirm(scope, verb) {
  await button(scope, verb).click();
  await button(scope.getByRole('dialog'), verb).click();
}

/** Presses the open form's main button, and waits until that order has been taken. */
export async function seal(page, phase) {
  const form = await orderForm(page, phase).elementHandle();
  await sealButton(page, phase).click();
  await form.waitForElementState('hidden');
}

export const sealButton = (page, phase) =>
  orderForm(page, phase).getByRole('button', { name: /^(Seal|Roll|Press on|Attack|Check morale)/ });

export async function typeDice(scope, faces) {
  for (const [die, face] of Object.entries(faces)) await field(scope, die).fill(String(face));
}

export const pool = (...faces) =>
  Object.fromEntries(faces.map((face, index) => [`Die ${index + 1}`, face]));

/** Waits to be asked for an order, and gives its phase, or null once the battle is over. */
export async function nextPhase(page) {
  await verdict(page).or(orderForm(page)).waitFor();
  if (await verdict(page).isVisible()) return null;
  return (await orderForm(page).getAttribute('aria-label')).split(' ')[0];
}

/** Plays a seat to the end by clicking, with nearly all on Conviction so that the end comes soon. */
export async function playOut(page) {
  for (let phase; (phase = await nextPhase(page));) {
    const more = page.getByRole('button', { name: /one more/, disabled: false });
    const clicks = { valor: 1, conviction: Infinity }[phase] ?? 0;
    for (let click = 0; click < clicks && (await more.isVisible()); click++) await more.click();
    await seal(page, phase);
  }
}
