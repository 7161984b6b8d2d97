import { CasparCG, type SendResult } from 'casparcg-connection';

export interface Layer {
  channel: number;
  layer: number;
}

/** A CasparCG server, over AMCP. The client library reconnects for ever, so its user must end the process. */
export class Caspar {
  private readonly client: CasparCG;

  constructor(private readonly address: URL) {
    this.client = new CasparCG({ host: address.hostname.replace(/^\[|\]$/g, ''), port: Number(address.port) });
    // Each failure also reaches the request that it broke.
    this.client.on('error', () => undefined);
  }

  /** Puts a page on a layer, and gives the server's version. */
  async play(layer: Layer, url: string): Promise<string> {
    const { fullVersion } = await this.answer(this.client.version({}), layer);
    const [major = 0, minor = 0] = fullVersion.split('.').map(Number);
    if (major < 2 || (major === 2 && minor < 4)) {
      throw new Error(`CasparCG ${fullVersion} has a browser too old for the graphics: they need 2.4 or later.`);
    }
    await this.answer(this.client.playHtml({ ...layer, url: `"${url}"` }), layer);
    return fullVersion;
  }

  async clear(layer: Layer): Promise<void> {
    await this.answer(this.client.clear(layer), layer);
  }

  private async answer<T>(sending: Promise<SendResult<T>>, { channel }: Layer): Promise<T> {
    const response = await (await sending).request?.catch(() => undefined);
    if (!response) throw new Error(`No CasparCG server answers at ${this.address.host}.`);
    const { responseCode, message, data } = response;
    if (responseCode < 400) return data;
    if (responseCode === 401) throw new Error(`CasparCG has no channel ${channel}.`);
    if (responseCode === 404) throw new Error('CasparCG could not open the page: is its HTML producer installed?');
    throw new Error(`CasparCG refused the command: ${responseCode} ${message}.`);
  }
}
