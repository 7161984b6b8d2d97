import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { createInterface } from 'node:readline';

/** A stand-in for CasparCG that speaks AMCP, with two channels. `layers` holds each layer's page. */
export async function startCaspar({ version = '2.4.3 1a2b3c4 Stable', hasHtml = true } = {}) {
  const layers = new Map<string, string>();

  function answer([verb = '', place = '', producer = '', url = '']: string[], line: string) {
    if (verb === 'VERSION') return `201 VERSION OK\r\n${version}`;
    if (verb !== 'PLAY' && verb !== 'CLEAR') return `400 ERROR\r\n${line}`;
    if (!/^[12]-\d+$/.test(place)) return `401 ${verb} ERROR`;
    if (verb === 'CLEAR') layers.delete(place);
    else if (hasHtml && producer.toUpperCase() === '[HTML]') layers.set(place, url);
    else return '404 PLAY FAILED';
    return `202 ${verb} OK`;
  }

  const server = createServer((socket) => {
    createInterface({ input: socket, crlfDelay: Infinity })
      .on('error', () => undefined)
      .on('line', (line) => {
        const tokens = [...line.matchAll(/"([^"]*)"|\S+/g)].map(([bare, quoted]) => quoted ?? bare);
        const prefix = tokens[0] === 'REQ' ? `RES ${tokens.splice(0, 2)[1]} ` : '';
        socket.write(`${prefix}${answer(tokens, line)}\r\n`);
      });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { address, layers, stop: () => new Promise((resolve) => server.close(resolve)) };
}
