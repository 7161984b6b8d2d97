import type { Step } from './arithmetic.js';
import type { Idea } from './thought.js';

const SIGNS = { '+': '+', '-': '−', '*': '×', '/': '÷' } as const;

const operation = ({ left, op, right }: Step) => `${left} ${SIGNS[op]} ${right}`;
const equation = (step: Step) => `${operation(step)} = ${step.result}`;
const working = (steps: readonly Step[], colon: string) =>
  steps.length > 0 ? colon + steps.map(equation).join(', ') : '';

/** One line of the train of thought, in the first person. */
export function describeThought(idea: Idea, language: 'fr' | 'en'): string {
  const say = (fr: string, en: string) => (language === 'fr' ? fr.replace(/ (?=[:!?])/g, '\u00a0') : en);
  switch (idea.kind) {
    case 'read': {
      const tiles = idea.tiles.join(', ');
      return say(`Je cherche ${idea.target} avec ${tiles}.`, `I am looking for ${idea.target} with ${tiles}.`);
    }
    case 'recall': {
      const fact = equation(idea.fact);
      return say(`${idea.wanted} me fait penser à ${fact}.`, `${idea.wanted} reminds me of ${fact}.`);
    }
    case 'build': {
      const step = equation(idea.step);
      return idea.hunch
        ? say(`Et si j’essayais ${step} ?`, `What about ${step}?`)
        : say(`Je pose ${step}.`, `I make ${step}.`);
    }
    case 'aim': {
      const plan = `${idea.plan.result} = ${operation(idea.plan)}`;
      return say(`${plan} : il me faut ${idea.wanted}.`, `${plan}, so I need ${idea.wanted}.`);
    }
    case 'drop-block':
      return say(`${idea.value} ne mène à rien : je le défais.`, `${idea.value} leads nowhere: I take it apart.`);
    case 'drop-goal':
      return say(`Je renonce à chercher ${idea.value}.`, `I give up looking for ${idea.value}.`);
    case 'solved':
      return say(`Le compte est bon${working(idea.steps, ' : ')}.`, `Got it${working(idea.steps, ': ')}.`);
    case 'stop':
      return say(
        `Je m’arrête à ${idea.result}${working(idea.steps, ' : ')}.`,
        `I stop at ${idea.result}${working(idea.steps, ': ')}.`,
      );
  }
}
