import { CAMERA_WINDOWS, type CameraWindow, type Rectangle } from '@dcdl/protocol';
import type { OBSWebSocket } from 'obs-websocket-js/json';
import type { PlacedSource } from './obs.js';

/** For each window that is to be filled, the name of a source in OBS. */
export type Cameras = [window: CameraWindow, source: string][];

/** Before anything is changed, so that a slip of the keyboard leaves the scene as it was. */
export async function requireCameras(obs: OBSWebSocket, cameras: Cameras): Promise<void> {
  if (cameras.length === 0) return;
  const names = (await obs.call('GetInputList')).inputs.map((input) => String(input['inputName']));
  const unknown = cameras.find(([, source]) => !names.includes(source));
  if (unknown) throw new Error(`OBS has no source named "${unknown[1]}". It has: ${names.join(', ') || 'none'}.`);
}

/** Crops each source to its window's shape, lays it there, and puts the graphics over them all. */
export async function placeCameras(obs: OBSWebSocket, cameras: Cameras, overlay: PlacedSource): Promise<void> {
  if (cameras.length === 0) return;
  const { scene: sceneName, width, height } = overlay;
  if (height > width) throw new Error('Camera windows need a canvas that is wider than tall.');
  const items = async () => (await obs.call('GetSceneItemList', { sceneName })).sceneItems;
  const itemsOf = async (sourceName: string) => (await items()).filter((item) => item['sourceName'] === sourceName);
  // One camera may fill two windows, with an item for each.
  const used: unknown[] = [];
  const itemFor = async (sourceName: string) => {
    const spare = (await itemsOf(sourceName)).find((item) => !used.includes(item['sceneItemId']));
    const { sceneItemId } = spare ?? (await obs.call('CreateSceneItem', { sceneName, sourceName }));
    used.push(sceneItemId);
    return { sceneName, sceneItemId: Number(sceneItemId) };
  };

  for (const [window, source] of cameras) {
    const item = await itemFor(source);
    const { sourceWidth, sourceHeight } = (await obs.call('GetSceneItemTransform', item)).sceneItemTransform;
    const place = onCanvas(CAMERA_WINDOWS[window], width, height);
    const sceneItemTransform = filling(place, Number(sourceWidth), Number(sourceHeight));
    await obs.call('SetSceneItemTransform', { ...item, sceneItemTransform });
  }
  const graphics = await itemFor(overlay.source);
  await obs.call('SetSceneItemIndex', { ...graphics, sceneItemIndex: (await items()).length - 1 });
}

/** The page scales its 1920×1080 picture to fit, and centres it. */
function onCanvas({ x, y, width, height }: Rectangle, across: number, down: number): Rectangle {
  const scale = Math.min(across / 1920, down / 1080);
  const [left, top] = [(across - 1920 * scale) / 2, (down - 1080 * scale) / 2];
  return { x: left + x * scale, y: top + y * scale, width: width * scale, height: height * scale };
}

function filling({ x, y, width, height }: Rectangle, sourceWidth: number, sourceHeight: number) {
  const kept = Math.min(sourceWidth / width, sourceHeight / height);
  const [sides, ends] = [Math.floor((sourceWidth - width * kept) / 2), Math.floor((sourceHeight - height * kept) / 2)];
  const TOP_LEFT = 5;
  return {
    positionX: x,
    positionY: y,
    alignment: TOP_LEFT,
    rotation: 0,
    boundsType: 'OBS_BOUNDS_SCALE_OUTER',
    boundsAlignment: 0,
    boundsWidth: width,
    boundsHeight: height,
    cropLeft: Math.max(0, sides),
    cropRight: Math.max(0, sides),
    cropTop: Math.max(0, ends),
    cropBottom: Math.max(0, ends),
  };
}
