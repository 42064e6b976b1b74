/** The value of one series, such as `warcouncil_open_streams`, or 0 if it has none yet. */
export async function metric(api, series, caller) {
  const { text } = await api.get('/metrics', caller).expect(200);
  const line = text.split('\n').find((line) => line.startsWith(`${series} `));
  return Number(line?.slice(series.length) ?? 0);
}
