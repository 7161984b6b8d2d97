import type { PageLink } from '@dcdl/client';
import { attempt } from '@dcdl/ui';
import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** What a route answers, asked for whenever its element comes into the page. */
export class Loaded<T> implements ReactiveController {
  value: T | undefined;

  constructor(
    private readonly host: ReactiveControllerHost & { link: PageLink },
    private readonly path: string,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    void this.reload();
  }

  async reload(): Promise<void> {
    this.value = (await attempt(this.host.link.api.get<T>(this.path))) ?? this.value;
    this.host.requestUpdate();
  }
}
