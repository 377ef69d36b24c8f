import { readFileSync } from 'node:fs';

/** The peak resident megabytes of a browser's page and GPU processes together. Linux only. */
export async function peakMegabytes(browser) {
  const session = await browser.target().createCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const peakOf = ({ id }) => /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`))[1] / 1024;
  const largest = (kind) =>
    Math.max(...processInfo.filter(({ type }) => type === kind).map(peakOf));
  return largest('renderer') + largest('GPU');
}
