/** Ends the process once the command's last line is out, whatever socket or timer a mixer's client still holds. */
export function leaveSoon(): void {
  setImmediate(() => process.stdout.write('', () => process.stderr.write('', () => process.exit())));
}
