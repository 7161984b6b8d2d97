import { describe, expect, it } from 'vitest';
import { readAddress } from './address.js';

const read = (path) => readAddress(new URL(path, 'http://localhost/graphics/'));

describe('an output’s address', () => {
  it('gives a silent, transparent lower third by default, and for values that make no sense', () => {
    const defaults = { source: 'program', only: undefined, layout: 'lower', background: 'alpha', sound: false };
    expect(read('program')).toMatchObject(defaults);
    expect(read('program?layout=big&background=url(x)&sound=0')).toMatchObject(defaults);
  });

  it('names one graphic, which is then its label', () => {
    expect(read('clock/?layout=FULL')).toMatchObject({
      source: 'program',
      only: 'clock',
      layout: 'full',
      label: 'clock',
    });
  });

  it.each(['00B140', '%2300b140', '#00b140'])('takes a colour typed as %s', (colour) => {
    expect(read(`program?background=${colour}&sound=1`)).toMatchObject({ background: '#00b140', sound: true });
  });
});
