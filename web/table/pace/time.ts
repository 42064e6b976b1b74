const MINUTE = 60;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

export const LIMITS = [
  ...[1, 2, 5, 10, 15, 30].map((minutes) => minutes * MINUTE),
  ...[1, 2, 4, 8, 12].map((hours) => hours * HOUR),
  ...[1, 1.5, 2, 3, 5, 7, 14, 30].map((days) => days * DAY),
];

const MOMENT = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

/** In the reader's own time zone. */
export const tellTime = (iso: string): string => MOMENT.format(new Date(iso));

/** Short enough for a phone, and never more than there is. */
export function tellTimeLeft(seconds: number): string {
  const whole = (unit: number): number => Math.floor(seconds / unit);
  if (seconds >= 3 * DAY) return `${whole(DAY)} days left`;
  if (seconds >= 2 * HOUR) return `${whole(HOUR)} h left`;
  if (seconds >= 10 * MINUTE) return `${whole(MINUTE)} min left`;
  if (seconds < 1) return 'Time is up';
  return `${whole(MINUTE)}:${String(whole(1) % MINUTE).padStart(2, '0')} left`;
}
