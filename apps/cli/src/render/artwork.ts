import { ApiError, type Api } from '@dcdl/client';
import { forSeats, type Picture, type Theme } from '@dcdl/protocol';

/** The themes and photos that a recording refers to, fetched once each. */
export class Artwork {
  private readonly themes = new Map<string, Theme>();
  private readonly photos = new Map<string, string | null>();

  constructor(private readonly api: Api) {}

  async theme(name: string): Promise<Theme> {
    const theme = this.themes.get(name) ?? (await this.api.get<Theme>(`/api/themes/${name}`));
    this.themes.set(name, theme);
    return theme;
  }

  /** The picture with its photos inside it, since the page that draws it has no network. */
  async withPhotos(picture: Picture): Promise<Picture> {
    const { game, card } = picture;
    const cardPhoto = card?.graphic === 'contestant-card' ? card.photo : null;
    for (const path of [game?.contestants.a.photo, game?.contestants.b.photo, cardPhoto]) {
      if (path && !this.photos.has(path)) this.photos.set(path, await this.fetchPhoto(path));
    }
    const inline = <T extends { photo: string | null }>(owner: T): T => ({
      ...owner,
      photo: this.photos.get(owner.photo ?? '') ?? null,
    });
    return {
      ...picture,
      game: game && { ...game, contestants: forSeats((seat) => inline(game.contestants[seat])) },
      card: card?.graphic === 'contestant-card' ? inline(card) : card,
    };
  }

  /** A photo that was deleted since the recording is left out. */
  private async fetchPhoto(path: string): Promise<string | null> {
    try {
      const response = await this.api.request('GET', path);
      const bytes = Buffer.from(await response.arrayBuffer());
      return `data:${response.headers.get('content-type')};base64,${bytes.toString('base64')}`;
    } catch (error) {
      if (error instanceof ApiError && error.status === 404) return null;
      throw error;
    }
  }
}
