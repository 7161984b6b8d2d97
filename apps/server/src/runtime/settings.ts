import { hostname, networkInterfaces } from 'node:os';
import type { PlayerServerOptions, ServerOptions } from '@dcdl/protocol';

const EVERY_ADDRESS = ['0.0.0.0', '::'];

export class Settings {
  readonly dataFolder: string;
  readonly host: string;
  /** The port in use, once the server listens. */
  port: number;
  readonly oscPort: number | undefined;
  /** The origins of other servers that were named at start. Those that share the database are found by themselves. */
  readonly peers: string[];
  readonly key: string | undefined;
  readonly shortLived: boolean;
  readonly trustProxy: boolean;

  constructor(options: ServerOptions & Pick<PlayerServerOptions, 'trustProxy'>) {
    this.trustProxy = options.trustProxy ?? false;
    this.dataFolder = options.dataFolder;
    this.host = options.host;
    this.port = options.port;
    this.oscPort = options.oscPort;
    this.peers = options.peers ?? [];
    this.key = options.key;
    this.shortLived = options.shortLived ?? options.errand ?? false;
  }

  /** Where pages can reach this server, the most widely usable first. */
  origins(): string[] {
    const everywhere = EVERY_ADDRESS.includes(this.host);
    const network = Object.values(everywhere ? networkInterfaces() : {}).flatMap((addresses = []) =>
      addresses.filter(({ family, internal }) => family === 'IPv4' && !internal).map(({ address }) => address),
    );
    return (everywhere ? [...network, '127.0.0.1'] : [this.host]).map((host) => this.originAt(host));
  }

  /** The same server under the names that a person might type instead. */
  aliases(): string[] {
    return ['localhost', hostname().toLowerCase()].map((host) => this.originAt(host));
  }

  private originAt(host: string): string {
    return `http://${host.includes(':') ? `[${host}]` : host}:${this.port}`;
  }
}
