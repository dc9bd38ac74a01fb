import { once } from 'node:events';
import { request } from 'node:http';
import { buffer } from 'node:stream/consumers';

/** A request with nothing added and nothing decoded. */
export async function send(server, path, options = {}) {
  const [response] = await once(request(server.url + path, { agent: false, ...options }).end(), 'response');
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}
