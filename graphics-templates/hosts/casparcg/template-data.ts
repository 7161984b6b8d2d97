/** The data of `CG ADD` or `CG UPDATE`, which is JSON or CasparCG's XML, as an object. */
export function readTemplateData(data: unknown): unknown {
  if (typeof data !== 'string') return data;
  const text = data.trim();
  if (text === '') return null;
  if (text.startsWith('<')) return readXml(text);
  try {
    return JSON.parse(withEscapedBreaks(text));
  } catch (error) {
    throw new Error(`the data is neither JSON nor XML: ${(error as Error).message}`, { cause: error });
  }
}

/** CasparCG pastes the data into a script, which turns JSON's `\n` into the character itself. */
const withEscapedBreaks = (json: string) =>
  json.replace(/"(?:[^"\\]|\\.)*"/g, (text) => text.replace(/[\t\n\r]/g, (raw) => JSON.stringify(raw).slice(1, -1)));

/** An XML parser reads a line break in an attribute as a space, which would run a list's rows together. */
const withBreaksAsReferences = (xml: string) =>
  xml.replace(/\svalue\s*=\s*("[^"<]*"|'[^'<]*')/g, (value, quoted: string) =>
    value.replace(quoted, () => quoted.replace(/\r\n?|\n/g, '&#10;')),
  );

function readXml(text: string): Record<string, string> {
  // An operator types "Marie & Jean", and not every client escapes it.
  const escaped = text.replace(/&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[\da-f]+);)/gi, '&amp;');
  const xml = new DOMParser().parseFromString(withBreaksAsReferences(escaped), 'text/xml');
  const fault = xml.querySelector('parsererror div') ?? xml.querySelector('parsererror');
  if (fault) throw new Error(`the data is not well-formed XML: ${fault.textContent}`);
  const entries = [...xml.querySelectorAll('componentData')].map((component) => {
    const value = component.querySelector('data')?.getAttribute('value') ?? component.textContent;
    return [component.getAttribute('id') ?? '', value] as const;
  });
  return Object.fromEntries(entries);
}
