/** Prints a row of a table as soon as it is measured. */
export const line = (label: string, ...cells: (number | string)[]) =>
  console.log(
    label.padEnd(44) + cells.map((cell) => (typeof cell === 'number' ? cell.toFixed(1) : cell).padStart(10)).join(''),
  );
