/** The data of `CG ADD` or `CG UPDATE`, which is JSON or CasparCG's XML, as an object. */
export function readTemplateData(data: unknown): unknown {
  if (typeof data !== 'string') return data;
  const text = data.trim();
  if (text === '') return null;
  if (text.startsWith('<')) return readXml(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`the data is neither JSON nor XML: ${(error as Error).message}`, { cause: error });
  }
}

function readXml(text: string): Record<string, string> {
  // An operator types "Marie & Jean", and not every client escapes it.
  const escaped = text.replace(/&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[\da-f]+);)/gi, '&amp;');
  const xml = new DOMParser().parseFromString(escaped, 'text/xml');
  const fault = xml.querySelector('parsererror div') ?? xml.querySelector('parsererror');
  if (fault) throw new Error(`the data is not well-formed XML: ${fault.textContent}`);
  const entries = [...xml.querySelectorAll('componentData')].map((component) => {
    const value = component.querySelector('data')?.getAttribute('value') ?? component.textContent;
    return [component.getAttribute('id') ?? '', value] as const;
  });
  return Object.fromEntries(entries);
}
