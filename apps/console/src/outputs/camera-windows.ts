import { CAMERA_WINDOWS, type CameraWindow, type Wording } from '@dcdl/protocol';
import { t } from '@dcdl/ui';
import { html, type TemplateResult } from 'lit';

const WINDOWS: [CameraWindow, Wording][] = [
  ['a', { fr: 'Candidat de gauche', en: 'Left contestant' }],
  ['host', { fr: 'Animateur', en: 'Host' }],
  ['b', { fr: 'Candidat de droite', en: 'Right contestant' }],
];

const UNDERNEATH = {
  fr: 'En pixels d’une image de 1920 × 1080, depuis le coin supérieur gauche. Placez les caméras sous l’habillage.',
  en: 'In pixels of a 1920 × 1080 picture, from its top left corner. Put the cameras under the graphics.',
};

/** Where the mixer must place each camera, for the `windows` layout. */
export const cameraWindows = (): TemplateResult =>
  html`<div class="address camera-windows">
    <span>${t({ fr: 'Fenêtres', en: 'Windows' })}</span>
    <div>
      ${WINDOWS.map(([window, title]) => {
        const { x, y, width, height } = CAMERA_WINDOWS[window];
        return html`<p>${t(title)} <b>x ${x}, y ${y}, ${width} × ${height}</b></p>`;
      })}
      <p class="muted">${t(UNDERNEATH)}</p>
    </div>
  </div>`;
