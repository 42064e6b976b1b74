/** True in offline.html. Each build leaves out what only the other shows. */
export const OFFLINE = import.meta.env.MODE === 'offline';
