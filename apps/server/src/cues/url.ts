import type { Cue } from '@dcdl/protocol';
import { BLANKS, noAnswer, PATIENCE_MS, type Transport } from './sender.js';

const NOT_A_URL = {
  fr: 'il faut une URL sans mot de passe ni « ? », comme http://127.0.0.1:8088',
  en: 'it must be a URL with no password and no "?", such as http://127.0.0.1:8088',
};
const NOT_A_PATH = {
  fr: 'il faut la suite de l’URL, qui commence par / ou ?, avec {name} seulement après le ?',
  en: 'it must be the rest of the URL, which starts with / or ?, with {name} only after the ?',
};

export const url: Transport = {
  faultInAddress: (address) =>
    /^https?:\/\/[^\s@?#\\/][^\s@?#\\]*$/i.test(address) && URL.canParse(address) ? null : NOT_A_URL,
  // In a path, a contestant named ".." would choose the route.
  faultInCue: (text) => (/^[/?]/.test(text) && !/^[^?]*\{name\}/.test(text) ? null : NOT_A_PATH),

  open: ({ address, method, password }) => ({
    async send(text, cue) {
      const rest = text.replace(BLANKS, (_, blank: keyof Cue) => encodeURIComponent(cue[blank] ?? ''));
      const posts = method === 'POST';
      try {
        const { ok, status, body } = await fetch((rest.startsWith('/') ? address.replace(/\/$/, '') : address) + rest, {
          method,
          headers: {
            ...(posts && { 'content-type': 'application/json' }),
            ...(password && { authorization: `Bearer ${password}` }),
          },
          body: posts ? JSON.stringify(cue) : undefined,
          redirect: 'manual',
          signal: AbortSignal.timeout(PATIENCE_MS),
        });
        await body?.cancel();
        return ok
          ? null
          : { fr: `${address} répond par le code ${status}`, en: `${address} answers with status ${status}` };
      } catch {
        return noAnswer(address);
      }
    },
    close: () => undefined,
  }),
};
