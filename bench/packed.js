// A file as it comes over the wire. Unlike `fetch`, this leaves the body compressed.
import { once } from 'node:events';
import { get } from 'node:http';
import { buffer } from 'node:stream/consumers';

/** @type {(url: string) => Promise<{status?: number, headers: import('node:http').IncomingHttpHeaders, body: Buffer}>} */
export async function packed(url) {
  const [response] = await once(get(url, { headers: { 'accept-encoding': 'br' } }), 'response');
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

/** @type {(url: string, mayBeMissing?: boolean) => Promise<number>} */
export async function packedBytes(url, mayBeMissing = false) {
  const { status, body } = await packed(url);
  if (status !== 200 && !mayBeMissing) throw new Error(`${url} gave ${status}`);
  return body.length;
}
