/** What `dcdl` wrote into a stand-alone page for its script. */
export const pageSettings = <T>(): T => JSON.parse(document.getElementById('settings')?.textContent ?? 'null') as T;
