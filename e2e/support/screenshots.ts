import { join } from 'node:path';

/** For a person to look at, in the folder that `DCDL_SCREENSHOTS` names. */
export async function keepPicture(page, name) {
  if (process.env.DCDL_SCREENSHOTS) await page.screenshot({ path: join(process.env.DCDL_SCREENSHOTS, `${name}.png`) });
}
