// What a person does at the table, by the names that they see there.

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const link = (scope, name) => scope.getByRole('link', { name, exact: true });
export const region = (scope, name) => scope.getByRole('region', { name, exact: true });
export const field = (scope, name) => scope.getByLabel(name, { exact: true });
export const heading = (scope, name) => scope.getByRole('heading', { name });

/** Keys are lost on a control while a command is on its way. */
const unlocked = (scope) => scope.locator(':not(:disabled)');

/** Types over what a field holds, key by key. A slider is walked to the number with its keys. */
export async function type(scope, name, text) {
  const input = field(scope, name);
  const { keyboard } = input.page();
  const { isSlider, least, holds } = await input.and(unlocked(scope)).evaluate((box) => {
    box.focus();
    return { isSlider: box.type === 'range', least: Number(box.min), holds: box.value };
  });
  if (isSlider) {
    await keyboard.press('Home');
    for (let value = least; value < Number(text); value++) await keyboard.press('ArrowRight');
    return;
  }
  if (holds !== '') for (const key of ['ControlOrMeta+a', 'Backspace']) await keyboard.press(key);
  await keyboard.type(String(text));
}

/** Waits until nothing on the page waits for the service. */
export const answered = (page) =>
  page.locator('[aria-busy=true], .lock:disabled').first().waitFor({ state: 'detached' });

/** Works a button by keyboard, which need not wait as a tap does for the page to settle. */
export const press = (scope, name) => button(scope, name).and(unlocked(scope)).press('Enter');

export const tick = (scope, name) =>
  scope.getByRole('checkbox', { name }).and(unlocked(scope)).press('Space');

/** Taps a button and, half a second by the page's clock after `outcome`, the same spot again. */
export async function tapTwice(target, outcome) {
  await target.click({ trial: true });
  const { x, y, width, height } = await target.boundingBox();
  const page = target.page();
  const tap = () => page.mouse.click(x + width / 2, y + height / 2);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await tap();
  await outcome();
  await page.clock.runFor(500);
  await tap();
  await page.clock.resume();
}

/** Waits until the page tells of a refusal, an undoing or a lost connection. */
export const isTold = (page, text) => sees(notices(page), text);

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
  await press(page, 'Begin the battle');
}

export const linkFor = (page, seat) => field(page, `Link for ${seat}`).inputValue();

export async function confirm(scope, verb) {
  await press(scope, verb);
  const dialog = scope.getByRole('dialog');
  await press(dialog, verb);
  await dialog.waitFor({ state: 'hidden' });
  await ('page' in scope ? scope.page() : scope)
    .locator('.lock:disabled')
    .waitFor({ state: 'detached' });
}

/** Opens the Rewind dialog, and has it ask again until the log has brought it `latest`. */
export async function askToRewind(page, latest) {
  await press(page, 'Rewind');
  const dialog = page.getByRole('dialog');
  const told = dialog.getByText(latest);
  for (;;) {
    await told.or(button(dialog, 'Ask me again')).first().waitFor();
    if (await told.isVisible()) return dialog;
    await press(dialog, 'Ask me again');
  }
}

/** Presses the open form's main button, and waits until that order has been taken. */
export async function seal(page, phase) {
  const form = await orderForm(page, phase).elementHandle();
  await sealButton(page, phase).press('Enter');
  await form.waitForElementState('hidden');
}

export const sealButton = (page, phase) =>
  orderForm(page, phase).getByRole('button', { name: /^(Seal|Roll|Press on|Attack|Check morale)/ });

export async function typeDice(scope, faces) {
  for (const [die, face] of Object.entries(faces)) await type(scope, die, face);
}

export const choose = (scope, name, label) => field(scope, name).selectOption({ label });

export const channel = (page, label) => choose(page, 'Channel a Virtue', label);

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

export const notices = (page) => page.getByRole('complementary', { name: 'Notices' });
