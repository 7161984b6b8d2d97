import { aboutField, CAUSES, pastLimit, type Language, type Wording } from '@dcdl/protocol';

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

function dayLimit(fr: string, en: string, day: string): Wording {
  const written = (locale: string) => new Date(`${day}T12:00`).toLocaleDateString(locale);
  return { fr: `ne peut pas être ${fr} le ${written('fr')}`, en: `cannot be ${en} ${written('en-GB')}` };
}

/** A field's `title` and `placeholder` are in the page's language already. */
function wrongShape({ title, placeholder }: HTMLInputElement): Wording {
  if (title) return { fr: `attend ceci : ${title}`, en: `takes this: ${title}` };
  if (!placeholder) return CAUSES.invalid;
  return { fr: `doit ressembler à « ${placeholder} »`, en: `must look like “${placeholder}”` };
}

function causeOf(field: Field): Wording {
  const { validity } = field;
  const isDate = field.type === 'date';
  if (validity.badInput) return isDate ? CAUSES.date : CAUSES.number;
  if (validity.valueMissing) return CAUSES.empty;
  if (!(field instanceof HTMLInputElement)) return CAUSES.invalid;
  const { min, max, minLength, maxLength, step } = field;
  if (validity.rangeUnderflow) return isDate ? dayLimit('avant', 'before', min) : pastLimit('least', +min, 'number');
  if (validity.rangeOverflow) return isDate ? dayLimit('après', 'after', max) : pastLimit('most', +max, 'number');
  if (validity.tooShort) return pastLimit('least', minLength, 'text');
  if (validity.tooLong) return pastLimit('most', maxLength, 'text');
  if (validity.stepMismatch && !step) return CAUSES.whole;
  return validity.patternMismatch ? wrongShape(field) : CAUSES.invalid;
}

function sentenceAbout(field: Field): Wording {
  const cause = causeOf(field);
  const labelParts = [...(field.labels?.[0]?.childNodes ?? [])].filter(
    (node) => node.nodeType !== Node.COMMENT_NODE && !node.contains(field),
  );
  const name = field.getAttribute('aria-label') ?? labelParts.map((node) => node.textContent?.trim()).find(Boolean);
  return name
    ? aboutField({ fr: name, en: name }, cause)
    : { fr: `Ce champ ${cause.fr}.`, en: `This field ${cause.en}.` };
}

/** A browser words its objections to a form in its own language. This puts them in the page's. */
export function wordFormValidation(language: () => Language): void {
  const worded = new Set<Field>();
  const word = ({ target }: Event) => {
    const field = target as Field;
    if (field.validity.customError && !worded.has(field)) return;
    field.setCustomValidity(sentenceAbout(field)[language()]);
    worded.add(field);
  };
  const forget = () => {
    for (const field of worded) field.setCustomValidity('');
    worded.clear();
  };
  addEventListener('invalid', word, true);
  // A field stays invalid while it has a message, and a script may mend it with no event: each new try starts afresh.
  for (const type of ['input', 'click', 'keydown']) addEventListener(type, forget, true);
}
