import { InvalidArgumentError } from 'commander';

/** A parser of arguments that takes a whole number within bounds. */
export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^\d+$/.test(text) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

/** Reads a server's address, with or without `http://`, as its origin. */
export function origin(text: string): string {
  const url = /^\w+:\/\//.test(text) ? text : `http://${text}`;
  if (URL.canParse(url) && /^https?:/i.test(url)) return new URL(url).origin;
  throw new InvalidArgumentError('It must be an address such as http://127.0.0.1:3000.');
}
