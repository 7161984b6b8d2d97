// Workbooks written tag by tag, for what no library would write.
import { strToU8, zipSync } from 'fflate';

const RELATION = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const MAIN = `xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main" xmlns:r="${RELATION}"`;
const TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

const zipped = (parts) => zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])));

/** Each number format's id, in the order of the styles. */
const FORMATS = { general: 0, day: 14, time: 20, dayAndTime: 22, duration: 46, percent: 9, euros: 164 };

export const text = (value, address?) =>
  `<c${address ? ` r="${address}"` : ''} t="inlineStr"><is><t>${value}</t></is></c>`;
export const number = (value, format = 'general') =>
  `<c s="${Object.keys(FORMATS).indexOf(format)}"><v>${value}</v></c>`;
export const formula = (type, result) => `<c t="${type}"><f>Z9</f><v>${result}</v></c>`;
export const row = (...cells) => `<row>${cells.join('')}</row>`;

export const worksheet = (rows, after = '') =>
  `<worksheet ${MAIN}><sheetData>${rows.join('')}</sheetData>${after}</worksheet>`;
export const CHART_SHEET = `<chartsheet ${MAIN}><drawing r:id="rId1"/></chartsheet>`;

export function xlsx(sheets: string[], properties = '') {
  const kinds = sheets.map((sheet) => (sheet === CHART_SHEET ? 'chartsheet' : 'worksheet'));
  const each = (tag) => kinds.map((kind, index) => tag(index + 1, kind)).join('');
  const styles = Object.values(FORMATS).map((id) => `<xf numFmtId="${id}"/>`);
  return zipped({
    '[Content_Types].xml': `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
      <Override PartName="/xl/workbook.xml" ContentType="${TYPE}.sheet.main+xml"/>
      <Override PartName="/xl/styles.xml" ContentType="${TYPE}.styles+xml"/></Types>`,
    'xl/workbook.xml': `<workbook ${MAIN}><workbookPr ${properties}/>
      <sheets>${each((n) => `<sheet name="S${n}" sheetId="${n}" r:id="rId${n}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>
      ${each((n, kind) => `<Relationship Id="rId${n}" Type="${RELATION}/${kind}" Target="${kind}s/sheet${n}.xml"/>`)}
      </Relationships>`,
    'xl/styles.xml': `<styleSheet ${MAIN}><numFmts><numFmt numFmtId="164" formatCode="0.00\\ &quot;euros&quot;"/></numFmts>
      <cellXfs>${styles.join('')}</cellXfs></styleSheet>`,
    ...Object.fromEntries(sheets.map((sheet, index) => [`xl/${kinds[index]}s/sheet${index + 1}.xml`, sheet])),
  });
}

export const odsCell = (value, attributes = 'office:value-type="string"') =>
  `<table:table-cell ${attributes}><text:p>${value}</text:p></table:table-cell>`;
export const odsRow = (cells, count = 1) =>
  `<table:table-row table:number-rows-repeated="${count}">${cells.join('')}</table:table-row>`;

export const ods = (rows) =>
  zipped({
    'META-INF/manifest.xml': '<manifest:manifest></manifest:manifest>',
    'styles.xml': '<office:document-styles></office:document-styles>',
    'content.xml': `<office:document-content><office:body><office:spreadsheet>
      <table:table table:name="S1">${rows.join('')}</table:table>
      </office:spreadsheet></office:body></office:document-content>`,
  });
