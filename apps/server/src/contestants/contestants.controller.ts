import { Contestant, ContestantDetails, ContestantSearch } from '@dcdl/protocol';
import { Controller, Param, Res } from '@nestjs/common';
import type { Response } from 'express';
import { z } from 'zod';
import { Input, Route, Search } from '../http/route.js';
import { Contestants } from './contestants.js';
import { PHOTO_TYPES, Photos } from './photos.js';

const PhotoVersion = z.object({ v: z.string().max(64).default('') });

@Controller()
export class ContestantsController {
  constructor(
    private readonly contestants: Contestants,
    private readonly photos: Photos,
  ) {}

  @Route({
    method: 'GET',
    path: '/api/contestants',
    summary: 'The first 100 contestants whose name holds the search',
    roles: [],
    query: ContestantSearch,
    response: z.array(Contestant),
  })
  search(@Search() { search }: ContestantSearch): Promise<Contestant[]> {
    return this.contestants.search(search);
  }

  @Route({
    method: 'POST',
    path: '/api/contestants',
    summary: 'Adds a contestant',
    roles: [],
    body: ContestantDetails,
    response: Contestant,
  })
  create(@Input() details: ContestantDetails): Promise<Contestant> {
    return this.contestants.create(details);
  }

  @Route({
    method: 'PUT',
    path: '/api/contestants/:id',
    summary: 'Changes a contestant’s name or town',
    roles: [],
    body: ContestantDetails,
    response: Contestant,
  })
  update(@Param('id') id: string, @Input() details: ContestantDetails): Promise<Contestant> {
    return this.contestants.update(id, details);
  }

  @Route({
    method: 'DELETE',
    path: '/api/contestants/:id',
    summary: 'Deletes a contestant who is in no episode and no real game',
    roles: [],
    response: Contestant,
  })
  remove(@Param('id') id: string): Promise<Contestant> {
    return this.contestants.remove(id);
  }

  @Route({
    method: 'PUT',
    path: '/api/contestants/:id/photo',
    summary: 'Sets a contestant’s photo: JPEG, PNG or WebP, of 1 MB at most',
    roles: [],
    upload: true,
    response: Contestant,
  })
  putPhoto(@Param('id') id: string, @Input() bytes: Buffer): Promise<Contestant> {
    return this.photos.put(id, bytes);
  }

  @Route({
    method: 'DELETE',
    path: '/api/contestants/:id/photo',
    summary: 'Erases a contestant’s photos',
    roles: [],
    response: Contestant,
  })
  removePhoto(@Param('id') id: string): Promise<Contestant> {
    return this.photos.remove(id);
  }

  @Route({
    method: 'GET',
    path: '/api/contestants/:id/photo',
    summary: 'A photo, at the address that a contestant’s `photo` gives',
    roles: 'public',
    query: PhotoVersion,
    produces: PHOTO_TYPES,
    onStandby: true,
  })
  async photo(@Search() { v }: z.infer<typeof PhotoVersion>, @Res() response: Response): Promise<void> {
    const { mediaType, bytes } = await this.photos.get(v);
    response.type(mediaType).set('Cache-Control', 'private, max-age=86400, immutable').end(bytes);
  }
}
